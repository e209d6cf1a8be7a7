import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { browserAt, type Visitor } from "./browser.ts";
import { liveApp, openRoom, type RoomOptions } from "./room.ts";

/** A server with a hand clock and loaded dice, and Chromium before it. Close it after all. */
export async function liveSite() {
  const cast = await liveApp();
  const browser = await browserAt(Number(cast.host.split(":")[1]));

  /** A room as `openRoom` gives it, whose seats can be opened on phones as well. */
  async function room(wish: RoomOptions & { together?: boolean } = {}) {
    const opened = await openRoom(cast, wish);
    const { setUp, settings } = opened.spectator.room;
    await cast.judge.put(opened.path, { setUp, settings, together: wish.together ?? false });
    // Its clock is the next test's too, which would otherwise play it on.
    onTestFinished(async () => {
      await cast.judge.post(`${opened.path}/controls`, { id: "end", type: "break-off" });
    });
    const address = `/room?code=${opened.code}`;
    async function open(more: string, visitor: Visitor = {}) {
      const page = await browser.open(address + more, { device: "phone", ...visitor });
      await page.getByRole("heading", { level: 1 }).first().waitFor();
      return page;
    }
    const phone = (seat: number, visitor?: Visitor) => open(`#${opened.keys[seat]}`, visitor);
    return Object.assign(opened, { address, open, phone });
  }

  return { ...cast, ...browser, room, close: () => browser.close().finally(cast.close) };
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export function seatOn(page: Page, seat: number) {
  return page.locator(`[data-seat="${seat}"]`);
}

/** The question, or what the table is waiting for. */
export function panel(page: Page) {
  return page.getByRole("region", { name: /^(Now|当前)$/ });
}

export function log(page: Page) {
  return page.getByRole("log", { name: /^(What has happened|对局记录)$/ });
}

/** Holds the card's button with a real finger, and gives what the card says, less its side and rule. */
export async function peek(page: Page, meanwhile = async () => {}) {
  const hold = button(page, /^(Hold for card|按住看身份)$/);
  const { x, y } = await hold.boundingBox();
  const device = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + 20, y: y + 20 }];
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  const card = page.getByRole("region", { name: /^(My card|我的身份)$/ });
  const [side, ...rule] = await card.getByRole("note").allInnerTexts();
  const words = (await card.innerText()).replace(side, "").replace(rule.join(), "");
  await meanwhile();
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await card.waitFor({ state: "detached" });
  return words.replace(/\s+/g, " ").trim();
}
