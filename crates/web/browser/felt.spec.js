// What the Blackjack table says. A shoe of few values brings each case about.

import { expect } from "@playwright/test";
import { myTurn, openWith, PHONE, shoeOf, test } from "./hall.js";

const prompt = (page) => page.locator("#prompt");

async function press(page, selector) {
  await page.locator(selector).first().click();
  await myTurn(page);
}

/** Plays a round for €10. It stands, and insures for `premium` if it can. */
async function playRound(page, premium) {
  await press(page, "button.chip");
  if (await page.locator("#amount-insure").count()) {
    if (premium) await page.locator("#amount-insure").fill(premium);
    await press(page, premium ? "[value=insure]" : "#key-n");
  }
  if (await page.locator("#key-s").count()) await press(page, "#key-s");
}

test("an insured round shows what the whole round won", async ({ visit }) => {
  const page = await visit();
  await openWith(page, "blackjack", { shoe: shoeOf(1, 10), budget: "unlimited" });
  const wanted = "Hand: -€10. Insurance: +€666.";
  while (!(await prompt(page).textContent()).includes(wanted)) await playRound(page, "333");
  await expect(prompt(page)).toContainText("This round: +€656.");
  await expect(prompt(page)).not.toContainText("lose");
  await expect(prompt(page).getByText("-€10.", { exact: true })).toHaveCSS("white-space", "nowrap");
  await expect(page.locator(".result")).toHaveText("+€656");
});

test("a Black Jack is called one, on the felt and in the log", async ({ visit }) => {
  const page = await visit();
  await openWith(page, "blackjack", { shoe: shoeOf(1, 10) });
  const sentences = {
    "1,0": "Black Jack: you win.",
    "0,1": "The dealer has a Black Jack",
    "1,1": "Push: both have a Black Jack.",
  };
  for (const unseen = new Set(Object.keys(sentences)); unseen.size > 0; ) {
    await playRound(page);
    const counts = [".hands", ".dealer"].map((side) => page.locator(`${side} .natural`).count());
    const naturals = `${await Promise.all(counts)}`;
    if (!unseen.delete(naturals)) continue;
    await expect(prompt(page)).toContainText(sentences[naturals]);
    await expect(page.locator("#log p").last()).toContainText(sentences[naturals]);
  }
});

test("split hands are summed up, and a round that is given up counts in the net", async ({
  visit,
}) => {
  const page = await visit();
  await openWith(page, "blackjack", { preset: "vegas", shoe: shoeOf(8) });
  for (const button of ["button.chip", "#key-p", "#key-s", "#key-s"]) await press(page, button);
  await expect(prompt(page)).toContainText("This round: +€20.");
  await press(page, "#bet-50000");
  await page.locator(".tool[popovertarget=leave]").click();
  await page.locator("#leave .danger").click();
  await expect(page.locator("#finale h2")).toHaveText("Result: -€480");
  await expect(page.locator(".topline")).toContainText("Net -€480");
  await expect(page.locator(".result")).toHaveText("-€500");
});

test("going broke is explained, and a spectator is not told 'you'", async ({ visit }) => {
  const [page, spectator] = [await visit(), await visit()];
  await openWith(page, "blackjack", { name: "Ann", shoe: shoeOf(8), budget: 15 });
  await spectator.goto(page.url());
  await press(page, "button.chip");
  await press(page, "#key-h");
  const reason = "Game over: the budget is below the lowest stake.";
  await expect(prompt(page)).toHaveText(`You bust and lose. ${reason}`);
  await expect(prompt(spectator)).toHaveText(`Ann busts and loses. ${reason}`);
  await expect(spectator.locator("#log")).toContainText("Ann stakes €10.");
  await expect(spectator.locator("#log")).not.toContainText(/you/i);
});

test("the felt names the rules, and what they leave out", async ({ visit }) => {
  const page = await visit();
  for (const [fields, words] of [
    [{ preset: "sevens" }, "Sevens · 1 deck · no splitting"],
    [{ preset: "vegas", surrender: "late" }, "Own rules · 6 decks · with surrender"],
  ]) {
    await openWith(page, "blackjack", fields);
    await expect(page.locator(".house p")).toHaveText(words);
  }
});

test("a typed stake stays for the next round, and B stakes it again", async ({ visit }) => {
  const page = await visit();
  await openWith(page, "blackjack", { preset: "vegas", shoe: shoeOf(10) });
  await page.locator("#amount-bet").fill("3");
  await page.keyboard.press("Enter");
  await expect(page.locator("#notice")).toContainText("Enter an amount from €10 to €1000");
  await page.locator("#amount-bet").fill("37");
  await press(page, "[value=bet]");
  await press(page, "#key-s");
  await page.reload();
  await myTurn(page);
  await expect(page.locator("#amount-bet")).toHaveValue("37");
  await page.keyboard.press("b");
  await expect(page.locator("#log p", { hasText: "You stake €37." })).toHaveCount(2);
});

test("buttons show their keys, except on a touch screen", async ({ visit }) => {
  for (const [device, keycap] of [
    [{}, /"s"/],
    [PHONE, /none/],
  ]) {
    const page = await visit(device);
    await openWith(page, "blackjack", { shoe: shoeOf(10) });
    await press(page, "button.chip");
    const stand = page.getByRole("button", { name: "Stand", exact: true });
    expect(await stand.evaluate((key) => getComputedStyle(key, "::after").content)).toMatch(keycap);
  }
});
