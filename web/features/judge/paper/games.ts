import type { Typed } from "../../../../services/engine/contract.ts";
import type { GivenSeat, ResultRules } from "../../../../services/engine/history/result-only.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import { standardGenerals } from "../../../../services/games/sanguosha/packs/standard/generals/index.ts";
import * as identities from "../../../../services/games/sanguosha/rules/options.ts";
import { results as sanguosha } from "../../../../services/games/sanguosha/rules/result/result-only.ts";
import { generalName } from "../../../../services/games/sanguosha/words/names.ts";
import * as board from "../../../../services/games/werewolf/rules/board.ts";
import type { CommandOf } from "../../../../services/games/werewolf/rules/commands.ts";
import { results as werewolf } from "../../../../services/games/werewolf/rules/result/result-only.ts";

/** What a game brings to the form of a result. */
export interface PaperGame {
  readonly rules: ResultRules;
  readonly seats: { readonly least: number; readonly usual: number; readonly most: number };
  /** What a seat holds until it is told otherwise. */
  readonly plainRole: string;
  /** Whether a club may have roles of its own. */
  readonly customRoles: boolean;
  readonly generals?: { list(): readonly string[]; nameOf(general: string): Wording };
  /** The roles of this set-up, which are offered first. */
  cardsOf(setUp: Typed): readonly GivenSeat[];
}

const paperGames: Readonly<Record<string, PaperGame>> = {
  werewolf: {
    rules: werewolf,
    seats: { ...board.seatLimits, usual: 12 },
    plainRole: "villager",
    customRoles: true,
    cardsOf(setUp) {
      const cards = board.makeBoard((setUp as CommandOf<"set-up">).board);
      return cards.map(({ role, group }) => ({ role, group }));
    },
  },
  sanguosha: {
    rules: sanguosha,
    seats: { ...identities.seatLimits, usual: 8 },
    plainRole: "outlaw",
    customRoles: false,
    generals: { list: () => standardGenerals().map(({ id }) => id), nameOf: generalName },
    cardsOf: () => [],
  },
};

export function paperGame(id: string): PaperGame {
  const game = paperGames[id];
  if (!game) throw new Error(`These pages cannot enter a result of ${id}.`);
  return game;
}
