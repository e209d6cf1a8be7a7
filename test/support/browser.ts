import { existsSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { type Browser, chromium, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import type { Language } from "../../services/engine/wording.ts";
import type { App } from "../../services/server/api.ts";
import { builtPagesFolder } from "../../services/server/page-files.ts";
import { testApp } from "./app.ts";
import { findChromium } from "./chromium.ts";

/** Not localhost, which browsers count as secure: a club's phones get no such favour. */
const host = "club-laptop.test";

const devices = {
  phone: { viewport: { width: 390, height: 700 }, isMobile: true, hasTouch: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

function launch(): Promise<Browser> {
  if (!existsSync(builtPagesFolder())) throw new Error("Build the pages first: npm run build:web");
  return chromium.launch({
    executablePath: findChromium(),
    args: [`--host-resolver-rules=MAP ${host} 127.0.0.1`, "--no-proxy-server", "--disable-quic"],
  });
}

export interface Visitor {
  /** One of the test app's callers, such as `judge`. Signed out if absent. */
  as?: { cookie: { name: string; value: string } };
  device?: keyof typeof devices;
  language?: Language;
  dark?: boolean;
}

/** Uncaught errors, missing words and breaches of the content security policy. */
function watchFaults(page: Page): string[] {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on("console", (message) => {
    // A refused or dropped request is for the page to handle, and for its test to check.
    const aboutNetwork = /^(Failed to load resource|WebSocket connection)/.test(message.text());
    if (message.type() === "error" && !aboutNetwork) faults.push(message.text());
  });
  return faults;
}

/** Chromium, pointed at a server on this port of the loopback. */
export async function browserAt(port: number) {
  const browser = await launch();
  const origin = `http://${host}:${port}`;

  /** A device of its own. Call it within a test, which then fails on any fault in the page. */
  async function open(path: string, visitor: Visitor = {}): Promise<Page> {
    const context = await browser.newContext({
      ...devices[visitor.device ?? "desktop"],
      baseURL: origin,
      locale: visitor.language === "zh" ? "zh-CN" : "en-GB",
      colorScheme: visitor.dark ? "dark" : "light",
    });
    if (visitor.as) await context.addCookies([{ ...visitor.as.cookie, url: origin }]);
    const page = await context.newPage();
    const faults = watchFaults(page);
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(path);
    return page;
  }

  return { origin, open, close: () => browser.close() };
}

/** Sets the app listening, with Chromium before it. */
export async function browserFor(app: App) {
  await app.listen({ host: "127.0.0.1", port: 0 });
  return browserAt((app.server.address() as AddressInfo).port);
}

/** All that `testApp` gives, and `open(path, { as: site.judge, device: "phone", language: "zh" })`. */
export async function testSite(options?: Parameters<typeof testApp>[0]) {
  const server = await testApp(options);
  const browser = await browserFor(server.app);
  return { ...server, ...browser, close: () => browser.close().finally(server.close) };
}

export type TestSite = Awaited<ReturnType<typeof testSite>>;

/** By how many pixels the page scrolls sideways, which no page should. */
export function sidewaysOverflow(page: Page): Promise<number> {
  return page.evaluate(
    "document.documentElement.scrollWidth - document.documentElement.clientWidth",
  );
}
