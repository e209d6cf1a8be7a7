import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { inPoints } from "../../clubs/seasons/points.ts";
import type { Race, Standing, Standings } from "./replies.ts";
import { counts, idOf, type Scope, type Source, type Unit } from "./scope.ts";
import { countedSeats, type Tally } from "./tallies.ts";

/** More lines than this cannot be told apart on a phone. */
const runnersInRace = 6;

type Gain = Source & Pick<Tally, "day" | "played" | "points">;

function raceOf(
  scope: Scope,
  unit: Unit,
  runners: readonly Standing[],
  gains: readonly Gain[],
): Race {
  const ids = runners.map(({ id }) => id);
  const own = gains.filter(
    (gain) => ids.includes(idOf(unit, gain) ?? "") && counts(scope, unit, gain),
  );
  const days = [...new Set(own.map(({ day }) => day))].sort();
  const runnerOf = ({ id, name }: Standing): Race["runners"][number] => {
    const byDay = new Map<string, number>();
    for (const { day, points } of own.filter((gain) => idOf(unit, gain) === id)) {
      byDay.set(day, (byDay.get(day) ?? 0) + points);
    }
    let total = 0;
    const points = days.map((day) => {
      total += byDay.get(day) ?? 0;
      return inPoints(total);
    });
    return { id, name, points };
  };
  return { days, runners: runners.map(runnerOf) };
}

export async function racesOf(
  db: Db,
  scope: Scope,
  tables: Pick<Standings, "players" | "teams">,
  penalties: readonly Tally[],
): Promise<Standings["race"]> {
  const players = tables.players.slice(0, runnersInRace);
  const teams = tables.teams.slice(0, runnersInRace);
  const isRunner = sql`player_id = any(${players.map(({ id }) => id)}::uuid[])`;
  // The days of one source travel together: a row for each would be thousands.
  const { rows } = await sql<Source & { days: Record<string, number> }>`
    select stage_id as "stageId", group_id as "groupId", runner as "playerId", team_id as "teamId",
      json_object_agg(day, points) as days
    from (
      select stage_id, group_id, case when ${isRunner} then player_id end as runner, team_id, day,
        sum(points) as points
      from ${countedSeats(scope.season.id)}
      where ${isRunner} or team_id = any(${teams.map(({ id }) => id)}::uuid[])
      group by 1, 2, 3, 4, 5
    ) as gains
    group by 1, 2, 3, 4`.execute(db);
  const scored = rows.flatMap(({ stageId, groupId, playerId, teamId, days }) => {
    return Object.entries(days).map(([day, points]) => {
      return { stageId, groupId, playerId, teamId, day, points, played: 1 };
    });
  });
  const gains = [...scored, ...penalties];
  return {
    players: raceOf(scope, "player", players, gains),
    teams: raceOf(scope, "team", teams, gains),
  };
}
