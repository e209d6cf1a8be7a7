import type { Standings, StandingsRow } from "../../../../services/league/standings/replies.ts";
import type { Holder, Leader } from "../../../shared/people/leader.ts";
import { amount } from "../words.ts";
import type { ShownKind } from "./view.ts";

type Figure = Exclude<keyof StandingsRow, "id" | "name" | "team" | "group" | "advances">;

export function cell(row: StandingsRow, figure: Figure): string {
  const value = row[figure];
  if (value === null) return "–";
  return amount(figure === "average" ? value.toFixed(3) : value);
}

/** The one that ranks. */
export function mainFigure({ ranking }: Standings): "points" | "average" {
  return ranking.by === "average" ? "average" : "points";
}

export function holderOf(row: StandingsRow, kind: ShownKind): Holder {
  return kind === "teams" ? { team: row } : { player: row, team: row.team };
}

export function leadersOf(standings: Standings, kind: ShownKind): Leader[] {
  return standings[kind].map((row) => {
    return { ...holderOf(row, kind), rank: row.rank, figure: cell(row, mainFigure(standings)) };
  });
}
