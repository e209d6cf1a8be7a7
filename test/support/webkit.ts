import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder, By, type WebDriver } from "selenium-webdriver";
import { vi } from "vitest";
import type { Seat } from "../../services/engine/contract.ts";
import type { Visitor } from "./browser.ts";
import { freePort } from "./database-server.ts";

const patience = { timeout: 40_000, interval: 100 };

/** WebKit's WebDriver server, on a display and with a home folder of its own. */
async function startDriver() {
  const home = await mkdtemp(join(tmpdir(), "fupan-webkit-"));
  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" };
  const child = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    env,
    detached: true,
    stdio: "ignore",
  });
  await once(child, "spawn");
  const ended = once(child, "exit");

  async function stop() {
    if (child.exitCode === null) process.kill(-child.pid);
    await ended;
    await rm(home, { recursive: true, maxRetries: 5 });
  }
  return { url: `http://127.0.0.1:${port}`, stop };
}

/** One window of WebKit, in Chinese and as wide as a phone. */
class WebKitPage {
  constructor(
    readonly driver: WebDriver,
    private readonly origin: string,
  ) {}

  async open(path: string, visitor: Pick<Visitor, "as"> = {}) {
    // Cookies and storage can be set only from a page of their own site.
    await this.driver.get(`${this.origin}/api/nowhere`);
    await this.driver.executeScript("localStorage.setItem('fupan.language', 'zh')");
    await this.driver.manage().deleteAllCookies();
    if (visitor.as) await this.driver.manage().addCookie(visitor.as.cookie);
    await this.driver.get(this.origin + path);
  }

  find(selector: string) {
    return vi.waitFor(() => this.driver.findElement(By.css(selector)), patience);
  }

  /** A number is a seat on the table, and a string is a button's name. */
  async tap(...targets: (Seat | string)[]) {
    for (const target of targets) {
      const named = `normalize-space()="${target}" or @aria-label="${target}"`;
      const test = typeof target === "number" ? `@data-seat="${target}"` : named;
      await vi.waitFor(async () => {
        const button = await this.driver.findElement(By.xpath(`//button[not(@disabled)][${test}]`));
        // A new question ignores taps for a moment.
        const moving = await this.driver.executeScript<string[]>(`return document.getAnimations()
          .filter((each) => each.playState === "running" && each.effect.getTiming().iterations === 1)
          .map((each) => each.animationName ?? each.transitionProperty)`);
        if (moving.length > 0) throw new Error(`Still moving: ${moving}`);
        await button.click();
      }, patience);
    }
  }

  sees(words: string) {
    return vi.waitFor(async () => {
      const text = await this.driver.executeScript<string>("return document.body.innerText");
      if (!text.includes(words)) throw new Error(`"${words}" is not on the page:\n${text}`);
    }, patience);
  }

  sidewaysOverflow() {
    return this.driver.executeScript<number>(
      "return document.documentElement.scrollWidth - document.documentElement.clientWidth",
    );
  }
}

/** Real WebKit, the engine of every browser on an iPhone, before a server at this origin. */
export async function webKitAt(origin: string) {
  const server = await startDriver();
  try {
    await vi.waitFor(() => fetch(`${server.url}/status`), patience);
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(server.url)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    await driver.manage().window().setRect({ width: 390, height: 780 });
    const close = () => driver.quit().finally(server.stop);
    return { page: new WebKitPage(driver, origin), close };
  } catch (error) {
    await server.stop();
    throw error;
  }
}
