import type { Locator, Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { games } from "../../../../services/games/index.ts";
import { deck } from "../../../../services/games/sanguosha/rules/deck.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import {
  defaultOptions,
  identityCards,
} from "../../../../services/games/sanguosha/rules/options.ts";
import { browserAt, type Visitor } from "../../../support/browser.ts";
import { liveApp, openRoom } from "../../../support/room.ts";

/** A general, then what differs from a full and empty-handed seat. Cards go by name. */
type Sitter = [general: string, more?: { hp?: number; hand?: string[]; equipment?: string[] }];

interface Position {
  seats: Sitter[];
  pile?: string[];
  phase?: string;
  turn?: number;
  /** How many seats, from the first, people take: all of them, unless given. */
  people?: number;
  settings?: object;
}

/** Seat 1 is the Lord. Each name stands for the first such card that is left. */
export function arrangement({ seats, pile = [], phase = "play", turn = 1 }: Position) {
  const left = [...deck];
  const cards = (names: string[] = []) =>
    names.map(
      (name) =>
        left.splice(
          left.findIndex((card) => card.name === name),
          1,
        )[0].id,
    );
  const identities = identityCards(seats.length, defaultOptions);
  const players = seats.map(([general, { hp, hand, equipment } = {}], index) => {
    return {
      identity: identities[index],
      general,
      hp,
      hand: cards(hand),
      equipment: cards(equipment),
    };
  });
  return { type: "arrange", players, pile: cards(pile), turn, phase };
}

/** A server with a hand clock, whose rooms can start from a position in place of a deal. */
export async function cardSite() {
  let arranged = null;
  const close = (state, held, dice) =>
    (!state.asking && arranged) || sanguosha.live.close(state, held, dice);
  const game = { ...sanguosha, live: { ...sanguosha.live, close } };
  const cast = await liveApp({
    games: games.map((entry) => (entry.game === sanguosha ? { ...entry, game } : entry)),
  });
  const browser = await browserAt(Number(cast.host.split(":")[1]));

  async function table(position: Position) {
    const { seats, people = seats.length, settings } = position;
    const setUp = { type: "set-up", seats: seats.length, options: {} };
    const room = await openRoom(cast, { people, settings, plan: { game: "sanguosha", setUp } });
    arranged = arrangement(position);
    await cast.judge.post(`${room.path}/matches`, { bots: true });
    await room.spectator.sees(() => room.spectator.turn?.scene?.type === "asking");
    arranged = null;
    onTestFinished(async () => {
      await cast.judge.post(`${room.path}/controls`, { id: "end", type: "break-off" });
    });
    const open = (more: string, visitor: Visitor = {}) =>
      browser.open(`/room?code=${room.code}${more}`, { device: "phone", ...visitor });
    const phone = (seat: number, visitor?: Visitor) => open(`#${room.keys[seat]}`, visitor);
    return Object.assign(room, { open, phone });
  }

  return { ...cast, ...browser, table, close: () => browser.close().finally(cast.close) };
}

export function dock(page: Page) {
  return page.getByRole("region", { name: /^(Your move|操作区)$/ });
}

export function question(page: Page) {
  return dock(page).getByRole("heading").first().innerText();
}

/** In the hand, or among those offered. */
export function card(page: Page, name: string) {
  return dock(page).locator("section").getByRole("button", { name }).first();
}

export const confirm = (page: Page) => page.locator('[data-answer="confirm"]');
export const decline = (page: Page) => page.locator('[data-answer="decline"]');

export function seatsThatAre(page: Page, state: "legal" | "picked") {
  return page
    .locator(`[data-target="${state}"]`)
    .evaluateAll((tiles) => tiles.map((tile) => Number(tile.dataset.seat)));
}

/** Runs in the page. It plays whatever is lit at the first legal target, or else declines. */
function tapOnward() {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  const isPicked = find('[data-usable][aria-pressed="true"]') && !find('[data-asked="discard"]');
  const next =
    find('[data-answer="confirm"]:enabled') ??
    (isPicked ? null : find('[data-usable="true"][aria-pressed="false"]')) ??
    find('[data-target="legal"]') ??
    find('[aria-label="Generals on offer"] button') ??
    find('[data-answer="decline"]:enabled') ??
    find('[data-asked="settle"] > div > button:enabled');
  next?.click();
  return next?.dataset.answer === "confirm";
}

/** Taps through a match until `end` shows, and gives how many answers it confirmed. */
export async function playUntil(page: Page, end: Locator) {
  let confirmed = 0;
  while (!(await end.isVisible())) {
    await page.locator("[data-asked]").or(end).first().waitFor({ timeout: 120_000 });
    if (await page.evaluate(tapOnward)) confirmed++;
    await page.waitForTimeout(30);
  }
  return confirmed;
}
