import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { accept, leaveTable, MOVES, myTurn, openTable, PHONE, play, test } from "./hall.js";

const DECK = new URL("../tests/samples/deck.json", import.meta.url);
const result = (page) => page.locator("#finale h2");
const playNow = (page, title) =>
  page.getByRole("region", { name: title }).getByRole("button", { name: "Play now" }).click();

test("blackjack is played from one click to a review, a download and an upload", async ({
  visit,
}) => {
  const page = await visit();
  await playNow(page, "Blackjack");
  while ((await myTurn(page)) && !(await page.locator("#key-s").count()))
    await MOVES.blackjack(page);
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator("#hint .best").first()).toContainText("€");
  await page.keyboard.press("S");
  await leaveTable(page);
  await expect(result(page)).toContainText("Result:");
  const ending = await result(page).textContent();

  await page.getByRole("link", { name: "Review with the coach" }).click();
  await expect(page.locator(".swings")).toBeVisible();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  const file = await (await download).path();

  await page.goto("/records");
  await page.getByLabel("Saved game").setInputFiles(file);
  await page.getByRole("button", { name: "Open" }).click();
  await page.locator("#first").click();
  await expect(page.locator("#result")).toBeHidden();
  await page.getByRole("button", { name: "Play or pause" }).click();
  await expect(page.locator("#result h2")).toHaveText(ending);
});

test("Geier is played to its end on a phone, with a reload in mid-game", async ({ visit }) => {
  const page = await visit(PHONE);
  await playNow(page, "Hol's der Geier");
  await play(page, "geier", 6);
  await page.reload();
  await expect(page.locator("#hand button:enabled")).toHaveCount(9);
  await play(page, "geier");
  await expect(page.locator("#log p")).toHaveCount(15);
  await expect(result(page)).toContainText("win");
  await page.getByRole("link", { name: "All games" }).click();
  await expect(page.getByRole("heading", { name: "Your finished games" })).toBeVisible();
});

test("the duel is played to its end by keyboard alone", async ({ visit }) => {
  const page = await visit();
  await playNow(page, "The duel");
  await myTurn(page);
  const onMove = page.locator(":is(.ready, #finish):focus");
  while (!(await onMove.count())) await page.keyboard.press("Tab");
  // From here the focus always lands on something that moves the game on.
  while (await myTurn(page)) await page.keyboard.press("Enter");
  await expect(result(page)).toBeFocused();
  await expect(page.locator("#log")).toContainText(/Player (sets|casts)/);
});

test("an uploaded deck's Traitor takes two clicks, and only legal targets light up", async ({
  visit,
}) => {
  const [ann, bo] = [await visit(), await visit()];
  const { Creatures, Spells } = JSON.parse(readFileSync(DECK, "utf8"));
  const decks = [
    { Creatures: [], Spells: Array(12).fill(Spells[0]) },
    { Creatures: [...Creatures, ...Creatures], Spells: [] },
  ];
  await ann.goto("/new/duel?seat=human");
  for (const [index, deck] of decks.entries()) {
    const file = {
      name: "deck.json",
      mimeType: "text/plain",
      buffer: Buffer.from(JSON.stringify(deck)),
    };
    await ann.locator("[type=file]").nth(index).setInputFiles(file);
  }
  await ann.getByRole("button", { name: "Open the table" }).click();
  await accept(ann, bo, "Bo");
  const endTurn = (page) => page.getByRole("button", { name: "End turn" }).click();
  if (!(await bo.locator("#move").count())) await endTurn(ann);
  await myTurn(bo);
  await MOVES.duel(bo);
  for (;;) {
    await endTurn(bo);
    await myTurn(ann);
    if (await ann.locator(".ready").count()) break;
    await endTurn(ann);
  }
  await ann.locator(".ready").first().click();
  await expect(ann.locator(".slot.target, .hero.target")).toHaveCount(1);
  await ann.locator(".slot.target").click();
  await expect(bo.locator("#log")).toContainText("Imp changes sides, to slot 1.");
});

test("two browsers and a spectator share a table, through a restart and a rematch", async ({
  visit,
  hall,
}) => {
  const [ann, bo, spectator] = [await visit(), await visit(), await visit()];
  await openTable(ann, "geier", {
    "Number of rounds": "4",
    "Seat 2": "human",
    "Seat 3": "rank",
    "Move clock": "120",
  });
  await ann.getByLabel("Your name").fill("Ann");
  await ann.getByRole("button", { name: "Change" }).click();
  await spectator.goto(await ann.getByLabel("Link for spectators").inputValue());
  await accept(ann, bo, "Bo");
  await expect(ann.getByRole("timer")).toHaveCount(2);
  await ann.locator("#bid-4").click();
  await expect(spectator.locator("#prompt")).toHaveText("Waiting for Bo…");

  await hall.kill();
  await expect(bo.getByRole("alert")).toContainText("The connection is lost");
  await bo.locator("#bid-1").click();
  await hall.start();
  await expect(bo.getByRole("alert")).toBeEmpty();
  await bo.locator("#bid-2").click();
  await expect(ann.locator("#log")).toContainText("Ann bids 4, Bo bids 2");
  await Promise.all([play(ann, "geier"), play(bo, "geier")]);
  await expect(result(spectator)).toHaveText(await result(ann).textContent());

  await ann.getByRole("button", { name: "Play again" }).click();
  await expect(bo.locator("#finale")).toContainText("Ann would like a rematch.");
  await bo.getByRole("button", { name: "Play again" }).click();
  for (const page of [ann, bo]) await expect(page.locator("#hand button:enabled")).toHaveCount(4);
});

test("bids turn over together before the next prize, and a double click bids once", async ({
  visit,
}) => {
  const page = await visit({ patient: true });
  await playNow(page, "Hol's der Geier");
  await expect(page.locator(".bidder .back")).toHaveCount(1);
  await myTurn(page);
  await page.evaluate(() => {
    window.pictures = [];
    const count = (selector) => document.querySelectorAll(selector).length;
    const note = () =>
      window.pictures.push([
        count(".bidder .bid b"),
        count(".to-come span"),
        document.getAnimations().length > 0,
      ]);
    new MutationObserver(note).observe(document.getElementById("board"), {
      subtree: true,
      childList: true,
    });
  });
  await page.locator("#bid-8").dblclick();
  await expect(page.getByText("Round 2 of 15")).toBeVisible();
  const pictures = await page.evaluate(() => window.pictures);
  expect(pictures.slice(0, 2)).toEqual([
    [2, 14, true],
    [0, 13, true],
  ]);
  await expect(page.locator("#hand button:enabled")).toHaveCount(14);
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("language and colours can be chosen, and stay", async ({ visit }) => {
  const page = await visit({ locale: "fr", colorScheme: "light" });
  await expect(page.locator("h1")).toHaveText("Prenez place");
  for (const name of ["Deutsch", "Dunkel"]) {
    await page.locator("[popovertarget=preferences]").click();
    await page.getByRole("button", { name }).click();
  }
  await page.goto("/strategy");
  await expect(page.locator("#edge b")).toHaveText(/^0,403\s%$/);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(22, 21, 19)");
});

test("a full hand leaves room to end the turn", async ({ visit }) => {
  const page = await visit({ viewport: { width: 1200, height: 800 } });
  await page.getByRole("region", { name: "The duel" }).getByLabel("Medium").check();
  await playNow(page, "The duel");
  await expect(page.locator("#players")).toContainText("medium");
  for (let round = 0; round < 3; round++) {
    await myTurn(page);
    await page.locator("#finish").click();
  }
  await myTurn(page);
  await expect(page.locator(".hand .card")).toHaveCount(7);
  await page.locator("#finish").click({ trial: true });
});
