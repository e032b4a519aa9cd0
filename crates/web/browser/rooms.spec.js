// Tables with several people: clocks, connections, and the waiting room.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { accept, myTurn, openTable, PHONE, play, test } from "./hall.js";

const DECK = readFileSync(new URL("../tests/samples/deck.json", import.meta.url));
const deckFile = (name, buffer = DECK) => ({ name, mimeType: "application/json", buffer });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const seat = (page, name) => page.locator(".seats li", { hasText: name });

/** Opens a table with fields that the form does not offer, such as a clock of a few seconds. */
async function openWith(page, game, fields) {
  const multipart = new FormData();
  for (const [key, value] of new URLSearchParams(fields)) multipart.append(key, value);
  const response = await page.request.post(`/new/${game}`, { multipart });
  await page.goto(response.url());
  await page.locator("body[data-connected]").waitFor();
}

/** A headless browser has no tabs in the background, so the page is only told that it is in one. */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("no clock runs while the host's tab is hidden, and the tab calls the host", async ({
  visit,
}) => {
  const [ann, bo] = [await visit(), await visit()];
  await openWith(ann, "geier", "name=Ann&seat=human&clock=120");
  await ann.getByLabel("Chime").check();
  await ann.evaluate(() => {
    OscillatorNode.prototype.start = () => document.body.toggleAttribute("data-chimed", true);
    OscillatorNode.prototype.stop = () => {};
  });
  await setHidden(ann, true);
  await accept(ann, bo, "Bo");
  await bo.locator("#bid-1").click();
  await expect(bo.locator("#prompt")).toHaveText("Waiting for Ann…");
  await expect(bo.locator("#clocks")).toHaveText("The clocks start when Ann has seen the table.");
  await expect(ann).toHaveTitle(/^● Your turn/);
  await expect(ann.locator("body")).toHaveAttribute("data-chimed");

  await setHidden(ann, false);
  await expect(bo.getByRole("timer")).toContainText("Ann");
  await expect(ann).toHaveTitle(/^Hol's der Geier/);
  await expect(ann.getByLabel("Chime")).toBeChecked();
});

test("when three people all let the time pass, the pause lasts through a reload", async ({
  visit,
}) => {
  const [ann, bo, cy] = [await visit(), await visit(), await visit()];
  await openWith(ann, "geier", "name=Ann&seat=human&seat=human&seat=rank&clock=1");
  await accept(ann, bo, "Bo");
  await accept(ann, cy, "Cy");
  await expect(ann.locator("#clocks")).toContainText("nobody forfeits");
  await ann.reload();
  await myTurn(ann);
  await expect(ann.locator("#clocks")).toContainText("nobody forfeits");
  await expect(ann.getByRole("timer")).toHaveCount(0);

  await ann.locator("#bid-1").click();
  await expect(seat(ann, "Bo").first()).toHaveText(/Bo out of time/);
});

test("a player who reads the review is still there, and is asked about a rematch", async ({
  visit,
}) => {
  const [ann, bo] = [await visit(), await visit(PHONE)];
  await openWith(ann, "geier", "name=Ann&seat=human&cards=1");
  await accept(ann, bo, "Bo");
  for (const page of [ann, bo]) await page.locator("#bid-1").click();
  await bo.getByRole("link", { name: "Review with the coach" }).click();
  await bo.locator("body[data-connected] .replay").waitFor();
  await expect(ann.locator("#players li", { hasText: "Bo" })).toContainText("here");
  await button(ann, "Play again").click();
  await expect(ann.locator("#finale")).toContainText("Waiting for Bo…");
  await expect(bo.getByText("Ann would like a rematch.")).toBeInViewport();
  await button(bo, "Play again").click();
  for (const page of [ann, bo]) await expect(page.locator("#bid-1")).toBeVisible();
});

test("Give up names the stake, and advises a break only where one is safe", async ({ visit }) => {
  const page = await visit();
  const dialog = page.getByRole("dialog", { name: "Give up" });
  await openWith(page, "blackjack", "preset=simple&shoe=0 0 0 0 0 0 0 0 0 40");
  await page.locator("#bet-5000").click();
  await button(page, "Give up").click();
  await expect(dialog).toContainText("lose the €50 on the table, and end with a result of -€50.");
  await expect(dialog).toContainText("just close the page");
  await button(page, "Concede the game").click();
  await expect(page.locator("#finale h2")).toHaveText("Result: -€50");

  await openWith(page, "geier", "clock=120");
  await button(page, "Give up").click();
  await expect(dialog).toContainText("your clock runs on if you close the page");
  await expect(dialog).not.toContainText("just close");
});

test("a connection that goes silent is noticed and replaced", async ({ visit }) => {
  const [ann, bo] = [await visit(), await visit()];
  let silent = false;
  await ann.routeWebSocket(/live$/, (browser) => {
    const server = browser.connectToServer();
    server.onMessage((message) => silent || browser.send(message));
  });
  await openTable(ann, "geier", { "Seat 2": "human" });
  await accept(ann, bo, "Bo");
  await ann.locator("#bid-1").click();
  await expect(ann.locator("#prompt")).toHaveText("Waiting for Bo…");
  silent = true;
  await bo.locator("#bid-2").click();
  await expect(ann.locator("#notice")).toContainText("The connection is lost");
  silent = false;
  await expect(ann.getByText("Round 2 of 15")).toBeVisible();
  await expect(ann.locator("#notice")).toBeEmpty();
});

test("a click on a server that hangs says so, and the game goes on afterwards", async ({
  visit,
  hall,
}) => {
  const page = await visit();
  await openTable(page, "geier");
  await myTurn(page);
  hall.process.kill("SIGSTOP");
  await page.locator("#bid-1").click();
  await expect(page.locator("#notice")).toHaveText("Waiting for the server…");
  await expect(page.locator("#notice")).toContainText("The connection is lost");
  hall.process.kill("SIGCONT");
  await play(page, "geier", 1);
  await expect(page.locator("#log")).toContainText("Player bids 15");
});

test("a move can be made while a hint is awaited", async ({ visit }) => {
  const page = await visit();
  await page.routeWebSocket(/live$/, (browser) => {
    const server = browser.connectToServer();
    browser.onMessage((form) => form.includes("do=hint") || server.send(form));
  });
  await openTable(page, "geier");
  await myTurn(page);
  await button(page, "Hint").click();
  await page.locator("#bid-3").click();
  await expect(page.locator("#log")).toContainText("Player bids 3");
});

test("Play now, sent again before its answer, opens one table", async ({ visit }) => {
  const page = await visit();
  const form = page.getByRole("region", { name: "Hol's der Geier" }).locator("form");
  const first = await form.evaluate(async (element) => {
    const response = await fetch(element.action, { method: "POST", body: new FormData(element) });
    return response.url;
  });
  await button(form, "Play now").click();
  await expect(page).toHaveURL(first);
});

test("the slower of two guests watches", async ({ visit }) => {
  const [ann, bo, cy] = [await visit(), await visit(), await visit()];
  await openTable(ann, "duel", { "Seat 2": "human" });
  await cy.goto(await ann.getByLabel("Invitation").inputValue());
  await accept(ann, bo, "Bo");
  await button(cy, "Take a seat").click();
  await expect(cy.getByText("Every seat is taken, so you are watching.")).toBeVisible();
  await expect(cy.locator("#board")).toBeVisible();
});

test("the waiting room on a phone keeps a typed name, and frees seats", async ({ visit }) => {
  const [ann, bo] = [await visit(PHONE), await visit()];
  await openWith(ann, "geier", "seat=rank&seat=human&seat=human");
  const free = ann.locator(".free .name").first();
  expect(await free.evaluate((name) => name.scrollWidth <= name.clientWidth)).toBe(true);
  await accept(ann, bo, "Bo");
  await expect(seat(ann, "Bo").first()).toBeVisible();
  await expect(seat(bo, "you")).toContainText("Bo");
  await expect(button(ann, "Remove Bo")).toHaveCount(0);
  await bo.close();
  await button(ann, "Remove Bo").click();
  await expect(ann.locator(".free")).toHaveCount(2);
  await button(ann, "Remove rank").click();
  await expect(ann.locator(".free")).toHaveCount(3);

  await button(ann, "Seat a bot").first().click();
  await ann.getByLabel("Your name").pressSequentially("Annika");
  await button(ann, "Begin with 2 players").click();
  await expect(ann.locator("#players")).toContainText("Annika you");
  expect(await ann.evaluate(() => scrollY)).toBe(0);
  await ann.goto("/new/duel");
  await expect(ann.getByLabel("Your name")).toHaveValue("Annika");
});

test("spectators learn that a table is cancelled, also after a lost connection", async ({
  visit,
}) => {
  const [ann, bo, cy] = [await visit(), await visit(), await visit()];
  await openTable(ann, "geier", { "Seat 2": "human" });
  let connection;
  await cy.routeWebSocket(/live$/, (browser) => {
    if (connection) return browser.close();
    connection = browser;
    browser.connectToServer().onMessage((text) => /cancelled/.test(text) || browser.send(text));
  });
  for (const spectator of [bo, cy]) {
    await spectator.goto(ann.url());
    await spectator.locator("body[data-connected]").waitFor();
  }
  await button(ann, "Cancel the table").click();
  await expect(ann).toHaveURL("/");
  await expect(bo.locator("h1")).toHaveText("The table has been cancelled");
  await expect(cy.locator("main")).toContainText("A table may have been cancelled");
  await expect(bo.locator("#notice")).toBeEmpty();
});

test("each duellist brings a deck, and a bad file costs the guest no seat", async ({ visit }) => {
  const [ann, bo] = [await visit(), await visit()];
  await openWith(ann, "duel", "name=Ann&seat=human");
  await ann.locator("[type=file]").setInputFiles(deckFile("broken.json", Buffer.from("{}")));
  await expect(ann.locator("#notice")).toContainText("broken.json");
  await ann.locator("[type=file]").setInputFiles(deckFile("mine.json"));
  await expect(seat(ann, "Ann")).toContainText("Deck: mine");
  await ann.locator("select[name=deck]").selectOption("swarm");
  await expect(seat(ann, "Ann")).toContainText("Deck: swarm");

  await bo.goto(await ann.getByLabel("Invitation").inputValue());
  await bo.getByLabel("Your name").fill("Bo");
  await bo.locator("[type=file]").setInputFiles(deckFile("broken.json", Buffer.from("{}")));
  await button(bo, "Take a seat").click();
  await expect(bo.locator(".complaint")).toContainText("broken.json");
  await bo.locator("[type=file]").setInputFiles(deckFile("imps.json"));
  await button(bo, "Take a seat").click();
  for (const page of [ann, bo]) {
    await expect(page.locator("#players li", { hasText: "Ann" })).toContainText("Deck: swarm");
    await expect(page.locator("#players li", { hasText: "Bo" })).toContainText("Deck: imps");
  }
});
