// A second click or tap never lands on what replaced the first one's button.

import { expect } from "@playwright/test";
import { myTurn, openTable, openWith, PHONE, shoeOf, test } from "./hall.js";

/** Stops the page's clock, so that the time between two clicks does not depend on the machine. */
async function stopTime(page) {
  await page.clock.pauseAt(Date.now() + 60_000);
  // If an answer was on its way, the leap has timed the connection out.
  const offline = page.locator("body:not([data-connected]) [data-live]");
  await expect(async () => {
    if (await offline.count()) await page.clock.runFor(400);
    expect(await offline.count()).toBe(0);
  }).toPass();
}

/** Waits until it takes clicks, since the click that opened the page may still shield it. */
async function centre(locator) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Puts a button under the point, as an update might, and counts its clicks. */
function plant(page, [x, y]) {
  return page.evaluate(
    ([x, y]) => {
      const button = Object.assign(document.createElement("button"), { id: "planted" });
      button.style.cssText = `position:fixed;left:${x - 20}px;top:${y - 20}px;padding:20px`;
      button.onclick = () => button.append("!");
      document.body.append(button);
    },
    [x, y],
  );
}

test("a button that turns up under a click is shielded for a moment, also on the next page", async ({
  visit,
}) => {
  const page = await visit({ patient: true });
  await page.goto("/new/geier");
  await stopTime(page);
  const point = await centre(page.locator(".sheet .primary"));
  await page.mouse.click(...point);
  await page.locator("body[data-connected]").waitFor();
  await plant(page, point);
  await page.clock.runFor(300);
  await page.mouse.click(...point);
  await expect(page.locator("#planted")).toHaveText("");
  await page.clock.runFor(300);
  await page.mouse.click(...point);
  await expect(page.locator("#planted")).toHaveText("!");
});

test("a second tap on Sacrifice does nothing", async ({ visit }) => {
  const page = await visit({ ...PHONE, patient: true });
  await openTable(page, "duel");
  await myTurn(page);
  const cards = await page.locator(".hand .card").count();
  await page.locator(".hand .card").first().tap();
  const point = await centre(page.locator("#sacrifice"));
  await stopTime(page);
  await page.touchscreen.tap(...point);
  await expect(page.locator(".hand .card")).toHaveCount(cards - 1);
  await page.clock.runFor(300);
  await page.touchscreen.tap(...point);
  await page.clock.resume();
  await page.reload();
  await expect(page.locator("#log p").last()).toContainText("sacrifices");
});

test("a double click on a tool leaves its popup open", async ({ visit }) => {
  const page = await visit({ patient: true });
  await openTable(page, "geier");
  await stopTime(page);
  await page.locator(".tool[popovertarget=rules]").dblclick();
  await expect(page.locator("#rules")).toBeVisible();
});

test("a second click on Seat a bot does not bid", async ({ visit }) => {
  const page = await visit({ patient: true });
  await openTable(page, "geier", { "Seat 2": "human" });
  const point = await centre(page.getByRole("button", { name: "Seat a bot" }));
  await stopTime(page);
  await page.mouse.click(...point);
  await page.locator("#hand").waitFor();
  // Wherever this window's size has put the bids.
  await plant(page, point);
  await page.mouse.click(...point);
  await expect(page.locator("#planted")).toHaveText("");
  await expect(page.locator("#hand button")).toHaveCount(15);
});

test("a double click hits once, but quick clicks and keys all count", async ({ visit }) => {
  const page = await visit({ patient: true });
  await openWith(page, "blackjack", { preset: "vegas", shoe: shoeOf(2) });
  const cards = page.locator(".hands .card.face");
  await stopTime(page);
  await page.locator("button.chip").first().click();
  // No time passes, so the cards are still being dealt.
  await page.locator("#key-h").waitFor();
  await page.keyboard.press("h");
  await expect(cards).toHaveCount(3);
  await myTurn(page);
  await page.keyboard.type("hh");
  await expect(cards).toHaveCount(5);

  await page.clock.runFor(1000);
  const point = await centre(page.locator("#key-h"));
  for (const [pause, count] of [
    [0, 6],
    [150, 6],
    [250, 7],
  ]) {
    await myTurn(page);
    await page.clock.runFor(pause);
    await page.mouse.click(...point);
    await myTurn(page);
    await expect(cards).toHaveCount(count);
  }
});

test("leaving the table asks first", async ({ visit }) => {
  const page = await visit();
  await openTable(page, "blackjack");
  await page.getByRole("button", { name: "Leave the table" }).click();
  await expect(page.getByRole("dialog")).toContainText("with a result of €0");
  await page.getByRole("button", { name: "Keep playing" }).click();
  await page.reload();
  expect(await myTurn(page)).toBe(true);
});
