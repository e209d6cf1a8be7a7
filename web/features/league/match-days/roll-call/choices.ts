import type { RollCallLine } from "../../../../../services/league/match-days/replies.ts";
import type { ChangeOf } from "../../../../../services/league/match-days/requests.ts";
import type { NamedRef } from "../../../../../services/league/reply-schemas.ts";

/** Whom the judge takes a line to mean. */
export interface Choice {
  readonly players: readonly NamedRef[];
  /** The name of a player to be made, or null for none. */
  readonly newcomer: string | null;
}

export interface ChosenLine extends RollCallLine {
  readonly choice: Choice;
}

/** Only what is beyond doubt starts as chosen. */
export function withChoice(line: RollCallLine): ChosenLine {
  const players = line.state === "matched" ? line.players : [];
  return { ...line, choice: { players, newcomer: null } };
}

export function needsChoice({ state }: RollCallLine): boolean {
  return state === "unsure" || state === "new";
}

/** A player's last line says whether they are coming. */
export function changeOf(lines: readonly ChosenLine[]): ChangeOf<"roll-call"> {
  const chosen = lines.flatMap(({ choice, away }) =>
    choice.players.map(({ id }) => [id, away] as const),
  );
  const isAway = new Map(chosen);
  const ids = [...isAway.keys()];
  return {
    type: "roll-call",
    players: ids.filter((id) => !isAway.get(id)),
    newcomers: [...new Set(lines.flatMap(({ choice }) => choice.newcomer?.trim() || []))],
    away: ids.filter((id) => isAway.get(id)),
  };
}
