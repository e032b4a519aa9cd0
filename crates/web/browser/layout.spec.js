// Small screens, in the languages with the longest words.

import { expect } from "@playwright/test";
import { myTurn, openWith, PHONE, play, shoeOf, test } from "./hall.js";

/** What reaches past the window's sides or, if `tall`, past its top or bottom. */
function outside(page, selector, tall) {
  const isOutside = (elements, tall) =>
    elements
      .filter((element) => {
        const { left, right, top, bottom, width } = element.getBoundingClientRect();
        const sideways = left < 0 || right > document.documentElement.clientWidth + 0.5;
        return width > 1 && (sideways || (tall && (top < 0 || bottom > innerHeight)));
      })
      .map((element) => element.outerHTML.slice(0, 120));
  return page.locator(selector).evaluateAll(isOutside, tall);
}

/** Brings each game to a crowded moment, and calls `check` there. */
async function atEachTable(page, check) {
  const hint = async () => {
    await page.locator("[form=ask]").click();
    await page.locator("#hint :is(table, ol)").first().waitFor();
    await check();
  };
  await openWith(page, "blackjack", { preset: "vegas", surrender: "late", shoe: shoeOf(8) });
  await check();
  for (const button of ["button.chip", "#key-p", "#key-p"]) {
    await page.locator(button).first().click();
    await myTurn(page);
    await check();
  }
  await hint();

  await openWith(page, "geier", {});
  await hint();
  await page.goto("/new/geier?seat=menas&seat=rank&seat=random&seat=rank&clock=120");
  await page.locator(".sheet .primary").click();
  await play(page, "geier", 1);
  await check();

  await openWith(page, "duel", { name: "W".repeat(40), clock: 120 });
  await play(page, "duel", 3);
  await hint();
  await page.locator(".hand .card").first().click();
  await check();
}

for (const [width, height, locale] of [
  [844, 390, "fr"],
  [667, 375, "de"],
]) {
  test(`a whole table is in view at ${width} by ${height}`, async ({ visit }) => {
    const page = await visit({ ...PHONE, viewport: { width, height }, locale });
    await atEachTable(page, async () => {
      const parts = ".table :is(button, .card, .total, .prompt, .clock), .tool";
      expect(await outside(page, parts, true)).toEqual([]);
    });
  });

  test(`a mistake, its table and the step buttons fit ${width} by ${height}`, async ({ visit }) => {
    const page = await visit({ ...PHONE, viewport: { width, height }, locale });
    await openWith(page, "blackjack", { preset: "simple", shoe: shoeOf(10) });
    await play(page, "blackjack", 1);
    await page.request.post(page.url(), { form: { do: "concede" } });
    await page.goto(`${page.url()}/replay`);
    await page.locator("#mistakes a").click();
    await page.locator("#remark b").waitFor();
    expect(await outside(page, "#remark, #board .card, #stepper > *", true)).toEqual([]);
  });
}

for (const locale of ["de", "fr"]) {
  test(`no page is wider than 320 pixels in ${locale}`, async ({ visit }) => {
    const page = await visit({ ...PHONE, viewport: { width: 320, height: 568 }, locale });
    const check = async () => {
      const parts = "html, :is(header, main) :is(a, button, input, select, h1, h2, p, .card)";
      expect.soft(await outside(page, parts, false), page.url()).toEqual([]);
      expect.soft(await page.evaluate(() => document.body.scrollWidth), page.url()).toBe(320);
    };
    await atEachTable(page, check);
    await page.locator(".tool[popovertarget=leave]").click();
    await check();
    await page.locator("#leave .danger").click();
    await page.locator("#finale [href*=replay]").waitFor();
    await check();
    await page.locator("#finale [href*=replay]").click();
    await page.locator(".stepper").waitFor();
    await check();

    await page.goto("/new/duel?seat=human");
    await check();
    await page.locator(".sheet .primary").click();
    await page.locator("#invitation").waitFor();
    await check();
    for (const path of ["/", "/new/blackjack", "/new/geier", "/strategy", "/records"]) {
      await page.goto(path);
      await check();
    }
  });
}
