// The lobby, the forms, the review and the strategy page.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { myTurn, openTable, PHONE, play, test } from "./hall.js";

const DECK = readFileSync(new URL("../tests/samples/deck.json", import.meta.url), "utf8");
const file = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
const notice = (page) => page.locator("#notice");
const rule = (page, title) => page.getByRole("combobox", { name: new RegExp(`^${title}`) });

/** Ends a game without the dialog, and gives the path of its replay. */
async function concede(page) {
  const table = new URL(page.url()).pathname;
  await page.request.post(table, { form: { do: "concede" } });
  return `${table}/replay`;
}

/** Draws on 20 in each round, from a shoe of nothing but tens. Gives the path of the replay. */
async function blunder(page, rounds) {
  await openTable(page, "blackjack?preset=simple&shoe=0+0+0+0+0+0+0+0+0+40");
  for (let round = 0; round < rounds; round++) {
    await play(page, "blackjack", 1);
    await page.locator("#key-h").click();
  }
  await myTurn(page);
  return concede(page);
}

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`a review opens on its verdict and shows each mistake by its position on a ${screen}`, async ({
    visit,
  }) => {
    const page = await visit(options);
    await page.goto(await blunder(page, 10));
    await expect(page.locator(".review h2")).toContainText("Result:");
    for (const part of [".review h2", ".figures", ".swings"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
    const [mistakes, remark] = [page.locator("#mistakes a"), page.locator("#remark")];
    await expect(mistakes).toHaveCount(10);

    await mistakes.filter({ hasText: "Round 9" }).click();
    await expect(remark).toContainText(/Round 9\b.* against .* “stand” was best/);
    await expect(page.locator("#stepper")).toContainText("Step 17 of 21");
    await expect(remark).toBeInViewport({ ratio: 1 });
    for (const card of await page.locator("#board .card").all())
      await expect(card).toBeInViewport();

    await page.getByRole("button", { name: "Next mistake" }).click();
    await expect(remark).toContainText("Round 10");
    await page.reload();
    await expect(remark).toContainText("Round 10");
    await page.keyboard.press("ArrowLeft");
    await expect(remark).not.toContainText("Round");
    await page.locator(".swings circle").first().click();
    await expect(remark).toContainText(/Round 1\b/);
  });
}

test("a review and a step come by themselves once the server is back", async ({ visit }) => {
  const page = await visit();
  const replay = await blunder(page, 1);
  await page.route("**/review?*", (route) => route.abort());
  await page.goto(replay);
  await expect(notice(page)).toContainText("Trying again");
  await page.unrouteAll();
  await expect(page.locator(".swings")).toBeVisible();
  await expect(notice(page)).toBeEmpty();

  await page.route("**/replay?*", (route) => route.fulfill({ status: 503 }), { times: 2 });
  await page.keyboard.press("Home");
  await expect(page.locator("#stepper")).toContainText("Step 0 of 3");
  await expect(notice(page)).toBeEmpty();
});

test("an unfinished duel opens without hands, review or download", async ({ visit }) => {
  const page = await visit();
  await openTable(page, "duel");
  const replay = await concede(page);
  const record = await (await page.request.get(replay.replace("replay", "record"))).json();
  const upload = async (steps) => {
    await page.goto("/records");
    const text = JSON.stringify({ ...record, steps });
    await page.getByLabel("Saved game").setInputFiles(file("duel.json", text));
    await page.getByRole("button", { name: "Open" }).click();
  };
  const secrets = [".hand .card", "#review", "#angles", "[href$=record]"];
  await upload(record.steps);
  await page.locator("#first").click();
  for (const part of secrets) await expect(page.locator(part).first()).toBeVisible();
  await upload(record.steps.filter((step) => !step.ending));
  await expect(page.locator(".review")).toContainText("The game is not over yet.");
  for (const part of secrets) await expect(page.locator(part)).toHaveCount(0);
});

test("Strategy opens on Vegas, and a change updates the edge and the chart in place", async ({
  visit,
}) => {
  const page = await visit();
  await page.goto("/strategy");
  await expect(page.getByRole("link", { name: "Vegas" })).toHaveAttribute("aria-current", "true");
  await rule(page, "Dealer on soft 17").selectOption("hit");
  await rule(page, "Black Jack pays").selectOption("6:5");
  await expect(page.locator("#edge b")).toHaveText("1.975%");

  await expect(page.locator("td.surrender")).toHaveCount(0);
  const surrender = rule(page, "Surrender");
  await surrender.focus();
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("td.surrender").first()).toBeVisible();
  await expect(surrender).toBeFocused();

  await page.getByRole("link", { name: "Sevens" }).click();
  await expect(page.locator("#edge b")).toHaveText("0.412%");
  await expect(surrender).toHaveValue("none");
  await expect(rule(page, "Double after split")).toHaveAccessibleName(/no effect/);
  await rule(page, "Decks").selectOption("2");
  await rule(page, "Budget").selectOption("500");
  await page.getByRole("button", { name: "Play by these rules" }).click();
  await page.getByRole("button", { name: "Rules" }).click();
  await expect(page.getByRole("dialog")).toContainText(/The table uses 2 decks\..* €500\b/);
});

test("Strategy hides the old answer while the server is away, and then catches up", async ({
  visit,
  hall,
}) => {
  const page = await visit();
  await page.goto("/strategy");
  await hall.kill();
  await rule(page, "Dealer on soft 17").selectOption("hit");
  await expect(notice(page)).toContainText("Trying again");
  await expect(page.locator("#edge b")).toBeHidden();
  await expect(page.locator("#chart table").first()).toBeHidden();
  await rule(page, "Black Jack pays").selectOption("6:5");
  await hall.start();
  await expect(page.locator("#edge").getByText("1.975%")).toBeVisible();
  await expect(notice(page)).toBeEmpty();
});

test("the lobby offers Blackjack's presets, and puts open games first and tells them apart", async ({
  visit,
}) => {
  const page = await visit(PHONE);
  const card = page.getByRole("region", { name: "Blackjack" });
  await expect(card.getByText("no splitting")).toBeVisible();
  await card.getByLabel("Vegas").check();
  await expect(card.getByText("no splitting")).toBeHidden();
  await card.getByRole("button", { name: "Play now" }).click();
  await myTurn(page);
  await openTable(page, "duel?deck=swarm&other-deck=swarm&seat=human");
  await openTable(page, "geier");
  await play(page, "geier", 2);

  await page.goto("/");
  const games = page.locator(".open-games a");
  await expect(games).toHaveText([
    /Round 3 · -?\d+\s:\s-?\d+ · Course/,
    /swarm/,
    /Round 1 · €0 · Vegas/,
  ]);
  await expect(games.last()).toBeInViewport({ ratio: 1 });
});

test("a bad or oversized deck costs neither the other deck nor the rest of the form", async ({
  visit,
}) => {
  const page = await visit({ locale: "de" });
  await page.goto("/new/duel");
  const [own, other] = [0, 1].map((index) => page.locator("[type=file]").nth(index));
  const [open, complaint] = [page.locator(".sheet .primary"), page.locator(".complaint")];
  await page.locator("[name=clock]").selectOption("120");
  await own.setInputFiles(file("riesig.json", " ".repeat(10 << 20)));
  await other.setInputFiles(file("kobolde.json", DECK));
  await open.click();
  await expect(complaint).toHaveText("riesig.json ist größer als 256 kB.");
  await expect(own).toBeFocused();

  await own.setInputFiles(file("kaputt.json", '{"Creatures": {}}'));
  await expect(complaint).toHaveCount(0);
  await open.click();
  await expect(complaint).toContainText("„Creatures“ muss eine Liste");
  await open.click();
  await expect(complaint).toContainText("Dein Deck: Wähle eine Datei");
  await expect(page.locator("[name=clock]")).toHaveValue("120");

  await page.locator("[name=deck]").selectOption("crypt");
  await open.click();
  await myTurn(page);
  await page.goto("/");
  await expect(page.locator(".open-games")).toContainText("crypt gegen kobolde");
});

test("a deck that is uploaded as a record is called a deck, in French too", async ({ visit }) => {
  const page = await visit({ locale: "fr" });
  await page.goto("/records");
  await page.locator(".sheet .primary").click();
  await expect(page.locator(".complaint")).toHaveText("Choisissez d’abord un fichier.");
  await page.locator("[type=file]").setInputFiles(file("lutins.json", DECK));
  await page.locator(".sheet .primary").click();
  await expect(page.locator(".complaint")).toContainText("lutins.json est un deck, pas une partie");
});
