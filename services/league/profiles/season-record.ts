import { estimateOf, onceEach } from "../../statistics/rate.ts";
import { latestSignings } from "../seasons/read.ts";
import type { Season } from "../seasons/replies.ts";
import type { StandingsRow } from "../standings/replies.ts";
import type { Career, RoleRecord, TeamProfile } from "./replies.ts";
import { type PlayedSeat, resultOf, seatsBy, tallyOf } from "./seats.ts";

const shown = { form: 10, roles: 3 };

/** By the low end of the win rate's interval, so that five wins in six beat one in one. */
function bestRoles(seats: readonly PlayedSeat[]): RoleRecord[] {
  const low = ({ won, played }: RoleRecord): number => estimateOf(onceEach(won, played))?.low ?? 0;
  return [...seatsBy(seats, ({ role }) => role)]
    .map(([role, own]) => {
      const { played, won } = tallyOf(own);
      return { role, played, won };
    })
    .filter(({ won }) => won > 0)
    .sort((one, other) => low(other) - low(one))
    .slice(0, shown.roles);
}

/** From a player's seats, the latest first. */
export function recordOf(seats: readonly PlayedSeat[]): Pick<Career, "tally" | "form" | "roles"> {
  return {
    tally: tallyOf(seats),
    form: seats.slice(0, shown.form).map((seat) => ({ ...resultOf(seat), match: seat.match })),
    roles: bestRoles(seats),
  };
}

export function standingOf(
  rows: readonly StandingsRow[],
  { rank, points, average, played }: StandingsRow,
): TeamProfile["standing"] {
  const among = rows.filter((row) => row.rank !== null).length;
  // Before a season's first match all would be first.
  const hasBegun = played > 0 || rows.some((row) => row.played > 0);
  return { rank: hasBegun ? rank : null, among, points, average };
}

/** Where a player stands in a season, given its table of players and their own seats. */
export function seasonRecordOf(
  season: Season,
  rows: readonly StandingsRow[],
  playerId: string,
  seats: readonly PlayedSeat[],
): Pick<Career, "team" | "standing" | "tally" | "form" | "roles"> {
  const row = rows.find(({ id }) => id === playerId);
  if (row) return { ...recordOf(seats), team: row.team, standing: standingOf(rows, row) };
  const signing = latestSignings(season).find(({ player }) => player.id === playerId);
  const team = season.teams.find(({ id }) => id === signing?.teamId);
  return { ...recordOf([]), team: team ? { id: team.id, name: team.name } : null, standing: null };
}
