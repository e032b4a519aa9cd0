// A real `cardhall serve` on loopback for each test, and visitors who play through the page.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

const built = new URL("../../../target/debug/cardhall", import.meta.url);
const CARDHALL = process.env.CARDHALL ?? fileURLToPath(built);

class Hall {
  data = mkdtempSync(join(tmpdir(), "cardhall-"));

  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    this.process = spawn(CARDHALL, ["serve", "--port", port, "--data", this.data], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [greeting] = await once(this.process.stdout, "data");
    this.url = `${greeting}`.match(/http:\S+/)[0];
  }

  async kill() {
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }
}

/** Leaves out the pauses between pictures and the shield against second clicks, which are for people. */
function hurry() {
  const later = window.setTimeout;
  window.setTimeout = (job, delay) => later(job, job.name === "drain" ? 0 : delay);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root::after, :popover-open::after { display: none }");
  document.adoptedStyleSheets = [sheet];
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  hall: async ({}, use) => {
    const hall = new Hall();
    await hall.start();
    await use(hall);
    await hall.kill();
    rmSync(hall.data, { recursive: true });
  },

  /** Opens the lobby in a new browser. A script error or a blocked resource fails the test. */
  visit: async ({ browser, hall }, use) => {
    const [contexts, errors] = [[], []];
    await use(async ({ patient = false, ...options } = {}) => {
      const reducedMotion = patient ? "no-preference" : "reduce";
      const context = await browser.newContext({ baseURL: hall.url, reducedMotion, ...options });
      contexts.push(context);
      if (!patient) await context.addInitScript(hurry);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (line) => /Security Policy/.test(line.text()) && errors.push(line.text()));
      page.on("request", (asked) => asked.url().startsWith(hall.url) || errors.push(asked.url()));
      await page.goto("/");
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const AT_REST = "body[data-connected]:not([data-busy])";

/** Waits until the visitor can move or the game is over, and says which. */
export async function myTurn(page) {
  const ready = `${AT_REST} :is(#turn:has(form), #finale:not([hidden]))`;
  await page.locator(ready).first().waitFor({ state: "attached" });
  return (await page.locator("#move").count()) > 0;
}

/** Opens a table through its form. `choices` holds the fields to change, by label. */
export async function openTable(page, game, choices = {}) {
  await page.goto(`/new/${game}`);
  for (const [label, value] of Object.entries(choices)) {
    const field = page.getByLabel(new RegExp(`^${label}`));
    if (value === true) await field.check();
    else if (await field.evaluate((element) => element.matches("select"))) {
      await field.selectOption(value);
    } else await field.fill(value);
  }
  await page.locator(".sheet .primary").click();
  await page.locator(AT_REST).waitFor();
}

/** Opens a table with any rules, by adding `fields` to its form. An object is sent as a JSON file. */
export async function openWith(page, game, fields) {
  await page.goto(`/new/${game}`);
  await page.locator("form.sheet").evaluate((form, fields) => {
    form.addEventListener("formdata", ({ formData }) => {
      for (const [key, value] of Object.entries(fields)) {
        const isFile = typeof value === "object";
        formData.set(key, isFile ? new File([JSON.stringify(value)], "own.json") : value);
      }
    });
  }, fields);
  await page.locator(".sheet .primary").click();
  await myTurn(page);
}

/** A Blackjack shoe with 400 cards of each of these values. An ace is 1. */
export const shoeOf = (...values) =>
  Array.from({ length: 10 }, (_, index) => (values.includes(index + 1) ? 400 : 0)).join();

export async function accept(host, guest, name) {
  await guest.goto(await host.getByLabel("Invitation").inputValue());
  await guest.getByLabel("Your name").fill(name);
  await guest.getByRole("button", { name: "Take a seat" }).click();
  await guest.locator(AT_REST).waitFor();
}

/** Ends a Blackjack sitting between two rounds. */
export async function leaveTable(page) {
  await page.locator(".quiet[popovertarget=leave-table]").click();
  await page.locator("#leave-table .danger").click();
}

/** One plain move in each game, by the clicks that a person would make. */
export const MOVES = {
  blackjack: (page) => page.locator("button.chip, #key-s, #key-n").first().click(),
  geier: (page) => page.locator("#hand button").last().click(),
  async duel(page) {
    const ready = page.locator(".board .ready");
    if ((await ready.count()) === 0) return page.locator("#finish").click();
    await ready.first().click();
    await page.locator(".target").first().click();
  },
};

export async function play(page, game, moves = Infinity) {
  for (let made = 0; made < moves && (await myTurn(page)); made++) await MOVES[game](page);
  await myTurn(page);
}
