import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import type { RecordCommand, Seating } from "../../engine/history/events.ts";
import type { MatchRecord } from "../../engine/history/record.ts";
import { givenResultOf } from "../../engine/history/result-only.ts";
import type { HeldMatch } from "./held.ts";
import { type TableMatch, titleOf } from "./match.ts";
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
export async function voidMatch(importer: Importer, { id }: HeldMatch): Promise<void> {
  await play(importer, id, ({ kind }) =>
    kind === "void" ? null : { type: "classify", kind: "void" },
  );
  await setFingerprint(importer, id, `replaced:${id}`);
}

async function emptyCells(importer: Importer, match: TableMatch, id: string): Promise<void> {
  const { places } = match.first.layout;
  const seatsWithout = (key: "team" | "given"): number[] => {
    return match.seats.flatMap((seat, index) => (seat[key] ? [] : index + 1));
  };
  const teamless = places.has("team") ? seatsWithout("team") : [];
  const pointless = places.has("total") ? seatsWithout("given") : [];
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
  match: TableMatch,
  held: HeldMatch,
  idOf: PlayerIds,
): Promise<void> {
  const { id } = held;
  await play(importer, id, ({ bareResult }) => {
    const result = { ...match.result, note: bareResult?.note ?? null };
    if (isDeepStrictEqual(JSON.parse(JSON.stringify(result)), bareResult)) return null;
    return { type: "correct-result", result: givenResultOf(result) };
  });
  const players = match.seats
    .map(({ player }, index) => ({ seat: index + 1, player: idOf(player) ?? null }))
    .filter(({ player }, index) => player !== (held.seats[index]?.player?.id ?? null));
  if (players.length > 0) await play(importer, id, () => ({ type: "reseat", players }));
  if (held.isVoid) await play(importer, id, () => ({ type: "classify", kind: "official" }));
  await emptyCells(importer, match, id);

  const isRenamed = !match.exportedFrom && held.fingerprint !== match.fingerprint;
  if (!isRenamed && held.playedOn === match.playedOn) return;
  await play(importer, id, ({ title }) => {
    return {
      type: "describe",
      title: isRenamed ? titleOf(match) : title,
      playedOn: match.playedOn,
    };
  });
  if (isRenamed) await setFingerprint(importer, id, match.fingerprint);
}
