// A whole game of each kind in Firefox and in WebKit. The other tests run in Chromium.

import { expect } from "@playwright/test";
import { By, error, until } from "selenium-webdriver";
import { test as base } from "./hall.js";
import { ENGINES, withBrowser } from "./webdriver.js";

const AT_REST = "body[data-connected]:not([data-busy])";
const TIMEOUT = 60_000;

/** Rules that keep a game short, what to click in order of preference, and a line of its log. */
const GAMES = {
  blackjack: { rules: { rounds: 3 }, clicks: ["#key-s", "#key-n", "button.chip"], log: /stake/ },
  geier: { rules: { cards: 5 }, clicks: ["#hand button"], log: /bids/ },
  duel: { rules: {}, clicks: [".target", ".board .ready", "#finish"], log: /sets|casts/ },
};

/** Posts the game's own form, with `rules` in place of its defaults. */
async function openTable(driver, hall, game) {
  await driver.get(new URL(`/new/${game}`, hall.url).href);
  await driver.executeScript((rules) => {
    document.querySelector("form.sheet").addEventListener("formdata", ({ formData }) => {
      for (const [key, value] of Object.entries(rules)) formData.set(key, value);
    });
  }, GAMES[game].rules);
  await driver.findElement(By.css(".sheet .primary")).click();
  await driver.wait(until.elementLocated(By.css(AT_REST)), TIMEOUT);
  await driver.executeScript(() => {
    window.errors = [];
    addEventListener("error", ({ message }) => window.errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => window.errors.push(`${reason}`));
    // The pauses between pictures are for people.
    const later = window.setTimeout;
    window.setTimeout = (job, delay) => later(job, job.name === "drain" ? 0 : delay);
  });
}

/** Clicks until the game is over. A click that the page ignores, or that comes late, is repeated. */
async function playToEnd(driver, game) {
  const wanted = [
    "#finale:not([hidden]) h2",
    ...GAMES[game].clicks.map((css) => `${css}:enabled`),
  ].map((css) => `${AT_REST} ${css}`);
  const first = (list) => list.map((css) => document.querySelector(css)).find(Boolean);
  for (;;) {
    try {
      const next = await driver.wait(() => driver.executeScript(first, wanted), TIMEOUT, game, 30);
      if ((await next.getTagName()) === "h2") return;
      await next.click();
    } catch (fault) {
      const late = [
        error.StaleElementReferenceError,
        error.ElementClickInterceptedError,
        error.ElementNotInteractableError,
      ];
      if (!late.some((kind) => fault instanceof kind)) throw fault;
    }
  }
}

/** In the page: for each card in the hand, whether its name lies whole on it, below the picture. */
function cardNames() {
  return [...document.querySelectorAll(".hand .unit")].map((card) => {
    const title = card.querySelector(".title");
    const picture = card.querySelector(".portrait");
    const [face, name, art] = [card, title, picture].map((part) => part.getBoundingClientRect());
    const whole =
      title.scrollWidth <= title.clientWidth && title.scrollHeight <= title.clientHeight;
    const clear = name.top >= art.bottom - 1 && name.bottom <= face.bottom;
    return { name: title.textContent, readable: whole && clear };
  });
}

for (const engine of Object.keys(ENGINES)) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  const test = base.extend({ driver: ({}, use) => withBrowser(engine, use) });

  test(`${engine} plays a whole game of each kind`, async ({ hall, driver }) => {
    test.slow();
    for (const [game, { log }] of Object.entries(GAMES)) {
      await test.step(game, async () => {
        await openTable(driver, hall, game);
        await playToEnd(driver, game);
        expect(await driver.findElement(By.id("log")).getAttribute("textContent")).toMatch(log);
        expect(await driver.executeScript(() => window.errors)).toEqual([]);
      });
    }
  });

  test(`${engine} shows the names of the duel's cards`, async ({ hall, driver }) => {
    await openTable(driver, hall, "duel");
    await expect(async () => {
      const cards = await driver.executeScript(cardNames);
      expect(cards).not.toEqual([]);
      expect(cards.filter(({ readable }) => !readable)).toEqual([]);
    }).toPass({ timeout: 20_000 });
  });
}
