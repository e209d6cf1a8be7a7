import type { ReactNode } from "react";
import { roleAt } from "../../../../services/games/werewolf/roles/index.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import { victories } from "../../../../services/games/werewolf/words/names.ts";
import type { SeatNames } from "../../../features/judge/seating/lineup.ts";
import { Victory, type VictoryLook } from "../../../shared/art/victory.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { emblemOf } from "../emblem.ts";
import { toneAt } from "./seat-display.ts";

/** Nothing until the match has ended. */
export function WerewolfVictory({
  state,
  names,
  ...look
}: VictoryLook & { state: State; names: SeatNames }): ReactNode {
  const say = useWording();
  if (!state.ending) return null;
  const winners = state.ending.winners.map((seat) => {
    const role = roleAt(state, seat);
    const drawn = role && { emblem: emblemOf(role.id), name: say(role.name) };
    return { seat, name: names[seat], role: drawn, tone: toneAt(state, seat) };
  });
  return <Victory title={say(victories[state.ending.winner])} winners={winners} {...look} />;
}
