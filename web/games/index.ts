import type { Language } from "../../services/engine/wording.ts";
import type { SharedMessages } from "../shared/i18n/message-sets.ts";
import type { PageGame } from "./game.ts";
import { type SanguoshaMessages, sanguoshaPages } from "./sanguosha/index.ts";
import { type WerewolfMessages, werewolfPages } from "./werewolf/index.ts";

export const pageGames: readonly [PageGame, ...PageGame[]] = [werewolfPages, sanguoshaPages];

declare module "next-intl" {
  interface AppConfig {
    Locale: Language;
    // Bare modules would not do: a key that two of them have turns optional in their intersection.
    Messages: Readonly<SharedMessages> & Readonly<WerewolfMessages> & Readonly<SanguoshaMessages>;
  }
}

/** The one that a page shows until another is chosen. */
export const defaultPageGame: PageGame = pageGames[0];

/** For an id from an address, which may name none. */
export function findPageGame(id: string | undefined): PageGame | undefined {
  return pageGames.find((game) => game.id === id);
}

/** For an id from the server. */
export function pageGame(id: string): PageGame {
  const game = findPageGame(id);
  if (!game) throw new Error(`These pages do not know the game ${id}.`);
  return game;
}
