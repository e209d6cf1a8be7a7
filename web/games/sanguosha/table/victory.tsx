import type { ReactNode } from "react";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";
import { identityNames, victories } from "../../../../services/games/sanguosha/words/identities.ts";
import type { SeatNames } from "../../../features/judge/seating/lineup.ts";
import { Victory, type VictoryLook, type Winner } from "../../../shared/art/victory.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { emblemOf } from "../emblem.ts";

/** Nothing until the match has ended. */
export function SanguoshaVictory({
  state,
  names,
  ...look
}: VictoryLook & { state: State; names: SeatNames }): ReactNode {
  const say = useWording();
  if (!state.ending) return null;
  const winners = state.ending.winners.map((seat): Winner => {
    const identity = state.players[seat - 1]?.identity ?? undefined;
    const role = identity && { emblem: emblemOf(identity), name: say(identityNames[identity]) };
    return { seat, name: names[seat], role, tone: identity ?? "plain" };
  });
  return <Victory title={say(victories[state.ending.winner])} winners={winners} {...look} />;
}
