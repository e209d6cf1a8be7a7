import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import type { RecordCommand, Seating } from "../../../engine/history/events.ts";
import type { MatchRecord } from "../../../engine/history/record.ts";
import { givenResultOf } from "../../../engine/history/result-only.ts";
import type { ExistingMatch } from "../existing-matches.ts";
import { isBlank, type SpreadsheetMatch, titleOf } from "../read/match.ts";
import type { PlayerIds } from "./pairing.ts";
import type { Importer } from "./store.ts";

// What a table changes in a match that the club has. Each change is an event of its log.

type Change = (record: MatchRecord, over: boolean) => RecordCommand | null;

async function play(importer: Importer, id: string, change: Change): Promise<void> {
  const { matches, clubId, accountId } = importer;
  const match = await matches.read({ clubId, id });
  const commandId = randomUUID();
  await matches.play(
    () => match,
    ({ feed, over, events }) => {
      const command = events.some((event) => event.id === commandId)
        ? null
        : change(feed.record, over);
      return command && { submission: { id: commandId, command }, actor: { account: accountId } };
    },
  );
}

/** A sheet often has no names, and points are of no use to a seat without one. */
export async function nameSeats(importer: Importer, id: string, players: Seating[]): Promise<void> {
  if (players.length === 0) return;
  await play(importer, id, (record, over) => {
    const isFree = !record.players.some(({ seat }) => players.some((it) => it.seat === seat));
    return over && isFree ? { type: "reseat", players } : null;
  });
}

async function setFingerprint(importer: Importer, id: string, fingerprint: string): Promise<void> {
  await importer.matches.db
    .updateTable("matches")
    .set({ fingerprint })
    .where("id", "=", id)
    .execute();
}

/** It also gives up its date and number, for the match that takes its place. */
export async function voidMatch(importer: Importer, { id }: ExistingMatch): Promise<void> {
  await play(importer, id, ({ kind }) =>
    kind === "void" ? null : { type: "classify", kind: "void" },
  );
  await setFingerprint(importer, id, `replaced:${id}`);
}

async function clearBlankCells(
  importer: Importer,
  match: SpreadsheetMatch,
  id: string,
): Promise<void> {
  const blankIn = (head: "team" | "total"): number[] => {
    return match.seats.flatMap((seat, index) => (isBlank(seat, head) ? index + 1 : []));
  };
  const [teamless, pointless] = [blankIn("team"), blankIn("total")];
  await sql`
    update season_seats set
      team_id = case when seat <> all(${teamless}::integer[]) then team_id end,
      given = case when seat <> all(${pointless}::integer[]) then given end
    where match_id = ${id} and seat = any(${[...teamless, ...pointless]}::integer[])
  `.execute(importer.matches.db);
}

/** Each step is skipped where it is done, so an update that was cut short can be run again. */
export async function correctMatch(
  importer: Importer,
  match: SpreadsheetMatch,
  existing: ExistingMatch,
  idOf: PlayerIds,
): Promise<void> {
  const { id } = existing;
  await play(importer, id, ({ bareResult }) => {
    const result = { ...match.result, note: bareResult?.note ?? null };
    if (isDeepStrictEqual(JSON.parse(JSON.stringify(result)), bareResult)) return null;
    return { type: "correct-result", result: givenResultOf(result) };
  });
  const players = match.seats
    .map(({ player }, index) => ({ seat: index + 1, player: idOf(player) ?? null }))
    .filter(({ player }, index) => player !== (existing.seats[index]?.player?.id ?? null));
  if (players.length > 0) await play(importer, id, () => ({ type: "reseat", players }));
  if (existing.isVoid) await play(importer, id, () => ({ type: "classify", kind: "official" }));
  await clearBlankCells(importer, match, id);

  const isRenamed = !match.exportedFrom && existing.fingerprint !== match.fingerprint;
  if (!isRenamed && existing.playedOn === match.playedOn) return;
  await play(importer, id, ({ title }) => {
    return {
      type: "describe",
      title: isRenamed ? titleOf(match) : title,
      playedOn: match.playedOn,
    };
  });
  if (isRenamed) await setFingerprint(importer, id, match.fingerprint);
}
