import type { Db } from "../../../db/connection.ts";
import { noSuchPlayer } from "../../clubs/refusals.ts";
import { gameAmong } from "../../games/server-game.ts";
import { parseCommand } from "../../matches/command-schemas.ts";
import type { Matches } from "../../matches/matches.ts";
import { outlineOfSetUp } from "../../matches/open.ts";
import { checkIn, checkOut, standIn, substitute } from "./attendance.ts";
import { type Day, tableAt, withSitting, withTable } from "./day.ts";
import { appoint, type Judges, judgesOf, withFreeJudges } from "./judges.ts";
import { type DayKey, readOtherDays } from "./read.ts";
import { noSuchTeam, notVoid } from "./refusals.ts";
import type { ChangeOf, DayChange } from "./requests.ts";
import { saveRollCall } from "./roll-call/apply.ts";
import { discard, draw, seat } from "./seating.ts";
import { saveDay, writeDay } from "./store.ts";
import { teamsOf } from "./view.ts";

function playersIn(change: DayChange): readonly string[] {
  if ("away" in change) return [...change.players, ...change.away];
  if ("players" in change) return change.players;
  if ("leaving" in change) return [change.player, change.leaving];
  return "player" in change ? [change.player] : [];
}

/** One who has been merged into another would be at the day twice. */
async function checkPlayers(db: Db, clubId: string, players: readonly string[]): Promise<void> {
  if (players.length === 0) return;
  const own = db.selectFrom("players").select("id").where("club_id", "=", clubId);
  const found = await own.where("id", "in", players).where("merged_into", "is", null).execute();
  if (found.length < new Set(players).size) throw noSuchPlayer();
}

async function checkTeam(db: Db, day: Day, team: string | null): Promise<void> {
  if (team && !(await teamsOf(db, day)).some(({ id }) => id === team)) throw noSuchTeam("team");
}

async function drawn(matches: Matches, day: Day, change: ChangeOf<"draw">): Promise<Day> {
  const { game, commandSchema } = gameAmong(matches.games, day.game);
  const setUp = parseCommand(commandSchema, change.setUp, "setUp");
  const { seats, board } = outlineOfSetUp(game, setUp);
  const otherDays = await readOtherDays(matches.db, day);
  return draw(day, { ...change, setUp, seats, board, otherDays, dice: matches.runtime.dice });
}

function replay(day: Day, change: ChangeOf<"replay">): Day {
  if (day.played[tableAt(day, change).match ?? ""]?.void === false) throw notVoid();
  return withTable(day, change, { match: null });
}

async function apply(
  matches: Matches,
  day: Day,
  change: Exclude<DayChange, ChangeOf<"roll-call">>,
  judges: Judges,
): Promise<Day> {
  switch (change.type) {
    case "check-in":
      return checkIn(day, change.players);
    case "check-out":
      return checkOut(day, change.players);
    case "stand-in":
      await checkTeam(matches.db, day, change.team);
      return standIn(day, change.player, change.team);
    case "substitute":
      return substitute(day, change.player, change.leaving);
    case "draw":
      return drawn(matches, day, change);
    case "discard":
      return discard(day, change.sitting);
    case "seat":
      return seat(day, change);
    case "appoint":
      return appoint(day, change, judges);
    case "send":
      return withSitting(day, change.sitting, { sent: true });
    case "replay":
      return replay(day, change);
  }
}

/** Of two changes at once, the later is decided again on what the first has left. */
export function changeDay(matches: Matches, key: DayKey, change: DayChange): Promise<void> {
  const { db } = matches;
  return writeDay(db, key, async (day) => {
    await checkPlayers(db, key.clubId, playersIn(change));
    if (change.type === "roll-call") return saveRollCall(db, day, change);
    const judges = await judgesOf(db, key.clubId);
    return saveDay(db, withFreeJudges(await apply(matches, day, change, judges), judges));
  });
}
