// What the duel's board explains, and its hint.

import { expect } from "@playwright/test";
import { myTurn, openWith, PHONE, test } from "./hall.js";

const creature = (name, mana_cost, more = {}) => ({
  name,
  mana_cost,
  damage_points: 1,
  life_points: 1,
  shield: false,
  mana_drain: false,
  ...more,
});
const creatures = (card) => ({ Creatures: Array(20).fill(card), Spells: [] });
const spells = (name) => ({ Creatures: [], Spells: Array(20).fill({ name }) });
const prompt = (page) => page.locator("#prompt");
const firstCard = (page) => page.locator(".hand .card").first();

async function endTurns(page, count) {
  for (let turn = 0; turn < count; turn++) {
    await page.locator("#finish").click();
    await myTurn(page);
  }
}

test("a hint shows its next step on the board, and follows what is really played", async ({
  visit,
}) => {
  const page = await visit(PHONE);
  await openWith(page, "duel", {
    "deck-file": creatures(creature("Gnat", 1, { damage_points: 3, speedy: true })),
    "other-deck-file": creatures(creature("Giant", 15)),
  });
  const step = page.locator("#next-step");
  await page.getByRole("button", { name: "Hint" }).tap();
  await expect(step).toHaveText("Hint: Set Gnat");
  await expect(page.locator(".hero").first()).toBeInViewport({ ratio: 1 });

  // Any free slot will do.
  await page.locator(".hand .advised").last().tap();
  await page.locator(".advised-target[data-slot='5']").tap();
  await expect(page.locator("#hint .done")).toHaveText(["Set Gnat"]);
  await expect(step).toHaveText("Hint: Attack the opponent with Gnat");
  await expect(page.locator(".slot.advised")).toHaveAttribute("data-slot", "5");

  // A step of one's own is not ticked off, and the advice goes on from there.
  await firstCard(page).tap();
  await page.locator("#sacrifice").tap();
  await expect(page.locator("#log p").last()).toContainText("sacrifices");
  await expect(step).toHaveText("Hint: Attack the opponent with Gnat");
  await page.locator(".slot.advised").tap();
  await page.locator(".hero.advised-target").tap();
  await expect(page.locator("#hint .done")).toHaveText(["Set Gnat", /^Attack/]);
  await expect(page.locator(".hero").first()).toBeInViewport({ ratio: 1 });

  await endTurns(page, 1);
  await expect(page.locator("#hint")).toBeEmpty();
  await expect(page.locator(".advised")).toHaveCount(0);
  await expect(prompt(page)).toBeVisible();
});

for (const [spell, turns, words] of [
  ["Traitor", 0, /That costs \d+ mana, and you have 1\./],
  ["Traitor", 3, "Your opponent has no creature to take."],
  ["Rebirth", 3, "It would be wasted: your graveyard is empty."],
  ["Healer", 3, "It would be wasted: you have no creature to heal."],
  ["Relief", 3, "2 draws would fail, and cost 2 life."],
]) {
  test(`${spell} after ${turns} turns says what stands in its way`, async ({ visit }) => {
    const page = await visit();
    const decks = { "deck-file": spells(spell), "other-deck-file": spells("Traitor") };
    await openWith(page, "duel", decks);
    await endTurns(page, turns);
    await firstCard(page).click();
    await expect(prompt(page)).toContainText(words);
  });
}

test("the decks, the graveyard and an enemy creature can be read on a phone", async ({ visit }) => {
  const page = await visit(PHONE);
  const enemy = creatures(creature("Leech", 1, { mana_drain: true }));
  await openWith(page, "duel", { deck: "swarm", "other-deck-file": enemy });
  await expect(page.locator(".deck")).toHaveText(["Deck: own", "Deck: swarm"]);
  await endTurns(page, 1);
  await page.locator(".slot", { hasText: "Leech" }).first().tap();
  await expect(prompt(page)).toContainText("Leech: damage 1, life 1, drain");

  await openWith(page, "duel", { "deck-file": enemy });
  await firstCard(page).tap();
  await page.locator("#sacrifice").tap();
  await page.getByRole("button", { name: "1 Your graveyard" }).tap();
  await expect(page.getByRole("dialog")).toContainText("Leech (1 mana): damage 1, life 1, drain.");
});
