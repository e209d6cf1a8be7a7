import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { isAtLeast } from "../../clubs/club.ts";
import { byName } from "../../clubs/names.ts";
import { isPresent as isOwnPlayer } from "../../clubs/players/players.ts";
import type { Requester } from "../../matches/rights.ts";
import { isPresent } from "./attendance.ts";
import { actualSeating, type Day, type Nomination, teamOf } from "./day.ts";
import type { DayKey } from "./read.ts";
import { coachesOnly, lineUpClosed, noSuchTeam, notInTeam } from "./refusals.ts";
import type { LineUp, LineUpFault } from "./replies.ts";
import type { LineUpChange } from "./requests.ts";
import { checkFixture, updateOf, writeDay } from "./store.ts";

/** The season's teams, each with whether the requester may name its players. */
async function teamsFor(
  db: Db,
  { fixture }: Day,
  { role, playerId }: Requester,
): Promise<Pick<LineUp, "team" | "mayName">[]> {
  if (!fixture || !role) return [];
  const query = db.selectFrom("teams").select(["id", "name", "coach_id"]);
  const teams = await query.where("season_id", "=", fixture.seasonId).execute();
  return teams.sort(byName).map(({ id, coach_id }) => {
    const coaches = coach_id !== null && coach_id === playerId;
    return { team: id, mayName: coaches || isAtLeast(role, "judge") };
  });
}

/** Why a named player does not play. Before the draw, only having left the team is known. */
function faultOf(day: Day, named: Nomination, seesUnsent: boolean): LineUpFault | null {
  const { id } = named.player;
  if (teamOf(day, id) !== named.team) return "left-team";
  const sitting = day.sittings[named.sitting - 1];
  if (!sitting || !(sitting.sent || seesUnsent)) return null;
  if (sitting.tables.some((table) => actualSeating(day, table).seats.includes(id))) return null;
  return isPresent(day, id) ? "no-seat" : "absent";
}

/** A line-up is seen by the judges, and by its own team's coach and players. */
export async function lineUpsOf(db: Db, day: Day, requester: Requester): Promise<LineUp[]> {
  const ownTeam = teamOf(day, requester.playerId ?? "");
  const seesUnsent = isAtLeast(requester.role, "judge");
  return (await teamsFor(db, day, requester))
    .filter(({ team, mayName }) => mayName || team === ownTeam)
    .map(({ team, mayName }) => {
      const named = day.nominations
        .filter((each) => each.team === team)
        .map((each) => {
          const { sitting, player } = each;
          return { sitting, player, fault: faultOf(day, each, seesUnsent) };
        });
      return { team, mayName, named };
    });
}

/** Names a player for a game, or takes them off, until that game's seating is sent. */
export function changeLineUp(
  db: Db,
  key: DayKey,
  requester: Requester,
  { team, sitting, player, named }: LineUpChange,
): Promise<void> {
  return writeDay(db, key, async (day) => {
    const found = (await teamsFor(db, day, requester)).find((each) => each.team === team);
    if (!found) throw noSuchTeam("team");
    if (!found.mayName) throw coachesOnly();
    await checkFixture(db, day.clubId, day.game, day.fixture);
    if (day.sittings[sitting - 1]?.sent) throw lineUpClosed();
    const own = db.selectFrom("players").select("id").where(isOwnPlayer(day.clubId, player));
    const isMember = teamOf(day, player) === team && (await own.executeTakeFirst());
    if (named && !isMember) throw notInTeam("player");

    const adding = sql`
      insert into line_ups (day_id, sitting, player_id, team_id)
      select id, ${sitting}, ${player}, ${team} from saved
      on conflict (day_id, sitting, player_id) do update set team_id = excluded.team_id`;
    const removing = sql`
      delete from line_ups where day_id in (table saved)
        and sitting = ${sitting} and player_id = ${player} and team_id = ${team}`;
    // A new version makes a draw that is under way start again.
    const { rows } = await sql`
      with saved as (${updateOf(day)}), changed as (${named ? adding : removing})
      select id from saved`.execute(db);
    return rows.length > 0;
  });
}
