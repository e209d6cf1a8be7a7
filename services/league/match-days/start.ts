import { type RawBuilder, sql } from "kysely";
import { startLogs } from "../../../db/log/write.ts";
import type { Seating, Submission } from "../../engine/history/events.ts";
import { gameAmong } from "../../games/server-game.ts";
import { parseSubmission } from "../../matches/command-schemas.ts";
import type { Matches } from "../../matches/matches.ts";
import { checkedDraft } from "../../matches/open.ts";
import { matchIdTaken } from "../../matches/refusals.ts";
import type { Sender } from "../../matches/rights.ts";
import { logOf } from "../../matches/rows.ts";
import { placingOf, type SeatPlacing } from "../seasons/placing.ts";
import { type Day, sittingAt, tableAt, waitingTable, withSitting, withTable } from "./day.ts";
import type { DayKey } from "./read.ts";
import { notSent } from "./refusals.ts";
import type { Fixture } from "./replies.ts";
import type { TableKey, TableStart } from "./requests.ts";
import { checkFixture, updateOf, writeDay } from "./store.ts";

export interface PlacedOpening {
  readonly id: string;
  readonly clubId: string;
  readonly game: string;
  readonly fixture: Fixture | null;
  readonly command: Submission["command"];
  readonly seats: readonly SeatPlacing[];
  readonly unscored?: boolean | undefined;
}

/** Stores a match with its place in the season, in one statement. False if it stored nothing. */
export async function openPlaced(
  { db, games, runtime }: Matches,
  sender: Sender,
  { id, clubId, game, fixture, command, seats, unscored }: PlacedOpening,
  along?: RawBuilder<unknown>,
): Promise<boolean> {
  await checkFixture(db, clubId, game, fixture);
  const playable = gameAmong(games, game);
  const submissions = [parseSubmission(playable, { id: "open", command }, "")];
  const draft = await checkedDraft(db, clubId, playable.game, sender, { id, submissions }, runtime);
  const placed = fixture && [{ ...fixture, matchId: id, seats, unscored }];
  const placing =
    placed &&
    placingOf({ ...fixture, by: sender.account.id, matches: placed }, sql`select id from accepted`);
  return (await startLogs(db, [logOf(draft)], along, placing ?? undefined)).size > 0;
}

/** A substitute's seat scores for the team that they stand in for. */
export function standInsAt({ attendees }: Day, players: readonly Seating[]): SeatPlacing[] {
  return players.flatMap(({ seat, player }) => {
    const teamId = attendees.find((each) => each.player === player)?.standsInFor;
    return teamId ? { seat, teamId } : [];
  });
}

/** Makes a match the table's own. A resend, with the same id, changes nothing. */
export function openAtTable(
  matches: Matches,
  key: DayKey,
  sender: Sender,
  { id, ...table }: TableKey & { readonly id: string },
  openingAt: (day: Day) => Pick<PlacedOpening, "command" | "seats">,
): Promise<void> {
  return writeDay(matches.db, key, async (day) => {
    if (tableAt(day, table).match === id) return true;
    waitingTable(day, table);
    const taken = matches.db.selectFrom("matches").select("id").where("id", "=", id);
    if (await taken.executeTakeFirst()) throw matchIdTaken("id");
    const begun = withTable(withSitting(day, table.sitting, { sent: true }), table, { match: id });
    const { unscored } = sittingAt(day, table.sitting);
    return openPlaced(
      matches,
      sender,
      { ...day, ...openingAt(day), id, unscored },
      updateOf(begun),
    );
  });
}

/**
 * Whoever opens the table is the match's judge. So the organiser, who may be playing, never holds
 * its secrets, and the seats can be changed until the last moment.
 */
export function startTable(
  matches: Matches,
  key: DayKey,
  sender: Sender,
  start: TableStart,
): Promise<void> {
  return openAtTable(matches, key, sender, start, (day) => {
    const { setUp, sent } = sittingAt(day, start.sitting);
    if (!sent) throw notSent();
    const { seats } = tableAt(day, start);
    const players = seats.flatMap((player, index) => (player ? { seat: index + 1, player } : []));
    const title = start.title === null ? null : { text: start.title };
    const { playedOn } = day;
    const command = { type: "open", setUp, title, playedOn, kind: "official", players };
    return { command, seats: standInsAt(day, players) };
  });
}
