import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { canonical } from "../../db/log/hash.ts";
import { foldName } from "../clubs/names.ts";
import { resultOf } from "../engine/history/status.ts";
import { wordsOf } from "../engine/text.ts";
import { customId } from "../engine/typed-name.ts";
import { games } from "../games/index.ts";
import { type ExportedMatch, isFinished, readMatches } from "../matches/export.ts";
import { playersOf } from "./export.ts";
import type { MatchToWrite } from "./game-formats.ts";
import { formatOf } from "./match-format.ts";
import type { RecordedMatch } from "./recorder.ts";
import { isSameRole } from "./same-role.ts";

// How a file compares with the club's matches. A running match is never compared, since the answer
// would confirm a guess at its secrets.

/** The same for two files that hold the same play, on the same day, with one title and one table. */
export function fingerprintOf({ game, record, texts, players }: RecordedMatch): string {
  const table = players.map(({ seat, name }) => [seat, foldName(name)]);
  const title = record.title && wordsOf(record.title, texts);
  const play = formatOf({ game, record }).playFingerprint(record.state);
  const whole = canonical([play, title, record.playedOn, table]);
  return createHash("sha256").update(whole).digest("hex");
}

/** Those of these matches that are the club's, by id. */
export async function clubMatchesById(
  db: Db,
  clubId: string,
  ids: readonly string[],
): Promise<Map<string, ExportedMatch>> {
  if (ids.length === 0) return new Map();
  const own = await db
    .selectFrom("matches")
    .select(["id", "game"])
    .where("club_id", "=", clubId)
    .where("id", "in", ids)
    .execute();
  const matches = await readMatches(db, games, own);
  return new Map(matches.map((match) => [match.id, match]));
}

export function hasOtherPlay(match: ExportedMatch, recorded: RecordedMatch): boolean {
  const playFingerprint = (each: ExportedMatch | RecordedMatch): string =>
    formatOf(each).playFingerprint(each.record.state);
  return isFinished(match) && playFingerprint(match) !== playFingerprint(recorded);
}

/** Whether the file has other players, words or details than the match that it is a record of. */
export function hasOtherDetails(match: ExportedMatch, recorded: RecordedMatch): boolean {
  if (!isFinished(match) || !isFinished(recorded)) return false;
  const written = ({ record, texts, players }: Omit<MatchToWrite, "exportedFrom">): string => {
    const people = players.map(({ seat, name }) => ({ seat, name: foldName(name) }));
    const format = formatOf({ game: match.game, record });
    return JSON.stringify(format.write({ record, texts, players: people, exportedFrom: null }));
  };
  return written({ ...match, players: playersOf(match) }) !== written(recorded);
}

function dealFingerprint(match: ExportedMatch | RecordedMatch): string {
  return formatOf(match).dealFingerprint(match.record.state);
}

function rolesOf({ game, record }: Pick<RecordedMatch, "game" | "record">): string[] {
  return resultOf(game, record)?.seats.map(({ role }) => role) ?? [];
}

function hasSameDeal(match: ExportedMatch, recorded: RecordedMatch): boolean {
  if (!match.record.bareResult) return dealFingerprint(match) === dealFingerprint(recorded);
  const roles = rolesOf(recorded);
  return rolesOf(match).every((role, place) => isSameRole(match.game.id, role, roles[place] ?? ""));
}

/** The finished matches that count, by the day, the title and the built-in roles that they share with a file. */
async function candidatesFor(
  db: Db,
  clubId: string,
  recordedMatches: readonly RecordedMatch[],
): Promise<{ index: number; id: string }[]> {
  const files = recordedMatches.map(({ game, record, texts }, index) => ({
    index,
    game: game.id,
    day: record.playedOn,
    title: record.title && wordsOf(record.title, texts),
    played: !record.bareResult,
    roles: rolesOf({ game, record }),
  }));
  // A table names a match by its number, which a sheet of that match seldom has for its title.
  const onlyResult = sql`matches.figures -> 'resultOnly' is not null`;
  const alike = sql`club_id = ${clubId} and matches.over and kind <> 'void' and matches.game = file.game
    and (matches.title is not distinct from file.title or (file.played and ${onlyResult}))`;
  const anyCustom = customId("%");
  // Two halves, since no index serves "is not distinct from".
  const { rows } = await sql<{ index: number; id: string }>`
    select file.index, found.id
    from jsonb_to_recordset(${JSON.stringify(files)}::text::jsonb)
      as file(index int, game text, day date, title text, played boolean, roles text[]),
    lateral (
      select id, created_at from matches where ${alike} and played_on = file.day
      union all
      select id, created_at from matches where ${alike} and played_on is null and file.day is null
    ) as found
    where (
      select count(*) = cardinality(file.roles)
        and bool_and(role = file.roles[seat] or role like ${anyCustom} or file.roles[seat] like ${anyCustom})
      from match_seats where match_id = found.id
    )
    order by found.created_at`.execute(db);
  return rows;
}

/**
 * For each match just stored, by its id, an earlier one with the same day, title and cards: most likely
 * the same match, before its sheet was mended.
 */
export async function findNearDuplicates(
  db: Db,
  clubId: string,
  stored: ReadonlyMap<string, RecordedMatch>,
): Promise<Map<RecordedMatch, string>> {
  const [ids, recordedMatches] = [[...stored.keys()], [...stored.values()]];
  const found = recordedMatches.length > 0 ? await candidatesFor(db, clubId, recordedMatches) : [];
  const earlier = found.filter(({ index, id }) => ids.indexOf(id) < index);
  const earlierIds = earlier.map(({ id }) => id);
  const matches = await clubMatchesById(db, clubId, earlierIds);
  const alike = new Map<RecordedMatch, string>();
  for (const { index, id } of earlier) {
    const [recorded, match] = [recordedMatches[index], matches.get(id)];
    if (!recorded || !match || !isFinished(match)) continue;
    if (hasSameDeal(match, recorded)) alike.set(recorded, id);
  }
  return alike;
}
