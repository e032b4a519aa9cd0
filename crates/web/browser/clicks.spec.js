// A second click or tap never lands on what replaced the first one's button.

import { expect } from "@playwright/test";
import { myTurn, openTable, PHONE, test } from "./hall.js";

/** Stops the page's clock, so that the time between two clicks does not depend on the machine. */
const stopTime = async (page) => page.clock.pauseAt(Date.now() + 60_000);

async function centre(locator) {
  await locator.scrollIntoViewIfNeeded();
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
