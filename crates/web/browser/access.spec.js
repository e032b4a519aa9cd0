import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { myTurn, PHONE, play, test } from "./hall.js";

const LONG_NAME = "W".repeat(40);

const LOOKS = {
  "on a desktop, light, in English": { colorScheme: "light" },
  "on a phone, dark, in German": { ...PHONE, colorScheme: "dark", locale: "de" },
  "on a phone, light, in French": { ...PHONE, colorScheme: "light", locale: "fr" },
};

async function check(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  const findings = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(findings, page.url()).toEqual([]);
  const overflow = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const cut = [...document.querySelectorAll(".table button, .table .card")].filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      return left < 0 || right > clientWidth;
    });
    return [scrollWidth - clientWidth, ...cut.map((element) => element.outerHTML)];
  });
  expect.soft(overflow, `sideways overflow at ${page.url()}`).toEqual([0]);
}

for (const [look, options] of Object.entries(LOOKS)) {
  test(`no page has a serious accessibility fault or scrolls sideways ${look}`, async ({
    visit,
  }) => {
    const page = await visit(options);
    const open = async (form) => {
      await page.goto(`/new/${form}`);
      await page.locator("[name=name]").fill(LONG_NAME);
      await check(page);
      await page.locator(".sheet .primary").click();
    };

    await open("geier?seat=menas&seat=rank&seat=random&seat=rank&clock=120");
    await play(page, "geier", 2);
    await check(page);

    await open("duel?other-deck=crypt");
    await play(page, "duel", 4);
    await page.locator(".hand button").first().click();
    await check(page);
    await page.locator(".tool[popovertarget=rules]").click();
    await check(page);

    await open("blackjack?preset=vegas");
    await play(page, "blackjack", 9);
    await page.locator("[form=ask]").click();
    await page.locator("#hint table").waitFor();
    await check(page);
    await page.locator(".tool[popovertarget=leave]").click();
    await page.locator("#leave .danger").click();
    await page.locator("#finale h2").waitFor();
    expect(await myTurn(page)).toBe(false);
    await check(page);
    await page.locator("#finale [href$=replay]").click();
    await page.locator(".swings").waitFor();
    await check(page);

    await page.goto("/new/duel?seat=human");
    await page.locator(".sheet .primary").click();
    await page.locator("#invitation").waitFor();
    await check(page);
    for (const path of ["/", "/strategy?preset=vegas&surrender=late", "/records", "/nowhere"]) {
      await page.goto(path);
      await check(page);
    }
  });
}
