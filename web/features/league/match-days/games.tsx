import type { ComponentType } from "react";
import type { Typed } from "../../../../services/engine/contract.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import { boardFault, seatsOf } from "../../../../services/games/werewolf/rules/board.ts";
import * as sanguosha from "../../../games/sanguosha/new-match/set-up.tsx";
import { blankDraft, makeSetUp, readSetUp } from "../../../games/werewolf/new-match/draft.ts";
import * as werewolf from "../../../games/werewolf/new-match/set-up.tsx";
import type { SetUpProps } from "../../room/game.ts";

/** How a game's tables are set up, for play with cards. */
interface TableGame {
  readonly usualSetUp: Typed;
  readonly SetUpEditor: ComponentType<SetUpProps>;
  seatsOf(setUp: Typed): number;
  faultOf(setUp: Typed): Wording | undefined;
}

const withCards = (setUp: Typed): Typed => ({ ...setUp, ...{ physical: true } });

const tableGames: Readonly<Record<string, TableGame>> = {
  werewolf: {
    usualSetUp: makeSetUp(blankDraft()),
    SetUpEditor: werewolf.SetUpEditor,
    seatsOf: (setUp) => seatsOf(readSetUp(setUp).board),
    faultOf: (setUp) => boardFault(readSetUp(setUp).board)?.message,
  },
  sanguosha: {
    usualSetUp: withCards(sanguosha.usualSetUp),
    SetUpEditor: ({ setUp, onChange }) => (
      <sanguosha.SetUpEditor
        setUp={setUp}
        onChange={(next) => onChange(withCards(next))}
        physical
      />
    ),
    seatsOf: (setUp) => sanguosha.readSetUp(setUp).seats,
    faultOf: () => undefined,
  },
};

export function tableGame(id: string): TableGame {
  const game = tableGames[id];
  if (!game) throw new Error(`These pages cannot seat a table of ${id}.`);
  return game;
}
