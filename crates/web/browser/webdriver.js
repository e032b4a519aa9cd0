// Firefox and WebKit as Debian builds them. Playwright drives only its own builds, so Selenium does.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

/** With no DNS, only the numeric loopback address of the test's server is in reach. */
const FIREFOX_OFFLINE = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "app.update.disabledForTesting": true,
};

export const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    flags: ["--websocket-port=0"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { prefs: FIREFOX_OFFLINE } },
  },
  WebKit: { driver: "WebKitWebDriver", flags: [], capabilities: { browserName: "MiniBrowser" } },
};

/**
 * Runs `use` with a new browser, on a virtual screen because WebKitGTK has no headless mode.
 * @param {keyof typeof ENGINES} engine
 * @param {(browser: import("selenium-webdriver").WebDriver) => Promise<void>} use
 */
export async function withBrowser(engine, use) {
  const { driver, flags, capabilities } = ENGINES[engine];
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"]);
  const [display] = await once(screen.stdout, "data");
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(driver, {
    hostname: "127.0.0.1",
    port,
    args: ["--host=127.0.0.1", `--port=${port}`, ...flags],
    env: { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11", LANGUAGE: "en" },
  });
  try {
    const builder = new Builder().disableEnvironmentOverrides().withCapabilities(capabilities);
    const browser = await builder.usingServer(await service.start()).build();
    try {
      await browser.manage().window().setRect({ width: 1200, height: 1000 });
      await use(browser);
    } finally {
      await browser.quit();
    }
  } finally {
    await service.kill();
    screen.kill();
  }
}
