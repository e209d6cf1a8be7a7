import { randomUUID } from "node:crypto";
import type { Locator, Page } from "playwright-core";
import type { Seat } from "../../../../services/engine/contract.ts";
import { foldRecord } from "../../../../services/engine/history/record.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import type { TestSite, Visitor } from "../../../support/browser.ts";
import { addMatch } from "../../../support/matches.ts";
import type { Match } from "./match.ts";

/** A judge's thumb on the console. It counts its taps. */
export class ConsoleDriver {
  taps = 0;

  constructor(readonly page: Page) {}

  /** A number is a seat on the table, and a string is a button's name. */
  async tap(...targets: (Seat | string | RegExp | Locator)[]) {
    for (const target of targets) {
      const element = this.find(target);
      await element.waitFor();
      await this.settle();
      await element.tap();
      this.taps++;
    }
  }

  /** A new question ignores taps for a moment, which is an animation and can be skipped. */
  async settle() {
    await this.page.evaluate(`document.getAnimations()
        .filter((each) => each.effect.getTiming().iterations === 1).forEach((each) => each.finish())`);
  }

  find(target: Seat | string | RegExp | Locator): Locator {
    if (typeof target === "number") return this.page.locator(`[data-seat="${target}"]:visible`);
    if (typeof target !== "string" && !(target instanceof RegExp)) return target;
    return this.page.getByRole("button", { name: target, exact: true });
  }

  /** How many taps these are. */
  async count(...targets: Parameters<ConsoleDriver["tap"]>) {
    const before = this.taps;
    await this.tap(...targets);
    return this.taps - before;
  }

  sees(words: string | RegExp) {
    return this.page.getByText(words).filter({ visible: true }).first().waitFor();
  }

  /** The seats that can be tapped. */
  async enabledSeats() {
    const seats = await this.page.locator("button[data-seat]:enabled:visible").all();
    return Promise.all(seats.map(async (seat) => Number(await seat.getAttribute("data-seat"))));
  }

  /** Waits until the server has every step. */
  saved() {
    return this.find(/^(Everything is saved|已全部保存)$/).waitFor();
  }
}

/** The match as the server has it, read by its judge. */
export async function storedMatch(site: TestSite, id: string, judge = site.judge) {
  const reply = (await judge.get(`/matches/${id}`)).json();
  return { ...reply, ...foldRecord(werewolf, reply.events), title: reply.title };
}

/** Opens the console on a phone, at a match that has come this far. */
export async function consoleAt(site: TestSite, match: Match, visitor: Visitor = {}) {
  const played = { game: werewolf, judge: site.judge.account, commands: match.commands };
  const id = await addMatch(site.db, site.club, played);
  const path = `/c/moon/matches/${id}/judge`;
  const page = await site.open(path, { as: site.judge, device: "phone", ...visitor });
  const thumb = new ConsoleDriver(page);
  await thumb.saved();
  return {
    id,
    path,
    page,
    thumb,
    stored: () => thumb.saved().then(() => storedMatch(site, id)),
    /** Sends a command as the same judge would from another device. */
    elsewhere: (command: object) => {
      return site.judge.post(`/matches/${id}/commands`, { id: randomUUID(), command });
    },
  };
}
