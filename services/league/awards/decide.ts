import { randomUUID } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { type Award, awards } from "../../engine/awards/appraisal.ts";
import { noSuchSeat, notOver, seasonClosed } from "../refusals.ts";
import { asRows, isOpen, nextEntryTime } from "../sql.ts";
import { decidedMeanwhile, matchChanged, seatBarred, twoAwards } from "./refusals.ts";
import type { AwardsDecision } from "./requests.ts";
import { type ReadSheet, readSheet } from "./sheet.ts";

/** One that has lapsed has no holder, but its entry is still the ledger's latest. */
function changedIn({ sheet, lapsed }: ReadSheet, decision: AwardsDecision): Award[] {
  return awards.filter((award) => {
    const holder = sheet.seats.find((seat) => seat.awards.includes(award))?.seat ?? null;
    return holder !== decision.awards[award] || lapsed.includes(award);
  });
}

function check(read: ReadSheet, decision: AwardsDecision): void {
  const { sheet } = read;
  if (sheet.place?.season.closed) throw seasonClosed();
  if (sheet.decision !== decision.replaces) throw decidedMeanwhile();
  if (sheet.basis !== decision.basis) throw matchChanged();
  const given = awards.flatMap((award) => decision.awards[award] ?? []);
  if (new Set(given).size < given.length) throw twoAwards();
  for (const award of changedIn(read, decision)) {
    if (decision.awards[award] === null) continue;
    const seat = sheet.seats.find((each) => each.seat === decision.awards[award]);
    if (!seat) throw noSuchSeat(`awards.${award}`);
    if (seat.bar && award !== "scapegoat") throw seatBarred(`awards.${award}`);
  }
}

/** For a `with` clause after `decided`: the ledger's entries, and the match's confirmation. */
function inSeason(
  seasonId: string,
  changed: readonly Award[],
  decision: AwardsDecision,
  by: string,
): RawBuilder<unknown> {
  const entries = changed.map((subject) => {
    return { id: randomUUID(), subject, seat: decision.awards[subject] };
  });
  return sql`,
    entered as (
      insert into point_entries (id, season_id, kind, match_id, seat, subject, reason, author_id, at)
      select given.id, ${seasonId}, 'award', decided.match_id, seat, subject, ${decision.reason}, ${by},
        ${nextEntryTime(seasonId)} + (row_number() over () - 1) * interval '1 microsecond'
      from decided, ${asRows("point_entries", entries)} as given
    ),
    confirmed as (
      update season_matches set confirmed_at = now(), confirmed_by = ${by}
      where match_id in (select match_id from decided) and season_id = ${seasonId}
    )`;
}

/** Gives the awards and, in a season, confirms the match: all in one statement, or nothing. */
export async function decideAwards(
  db: Db,
  clubId: string,
  matchId: string,
  decision: AwardsDecision,
  by: string,
): Promise<void> {
  const read = await readSheet(db, clubId, matchId);
  if (!read) throw notOver();
  const { sheet, length } = read;
  if (sheet.decision === decision.id) return;
  check(read, decision);

  const { id, basis, replaces } = decision;
  const { mvp, svp, scapegoat } = decision.awards;
  const seasonId = sheet.place?.season.id;
  const row = { match_id: matchId, id, basis, mvp, svp, scapegoat };
  const { rows } = await sql`
    with decided as (
      insert into match_awards as was select * from ${asRows("match_awards", [row])}
      where exists (select from matches where id = ${matchId} and length = ${length})
        and ${seasonId ? isOpen(seasonId) : sql`true`}
      on conflict (match_id) do update set (id, basis, mvp, svp, scapegoat) =
        (excluded.id, excluded.basis, excluded.mvp, excluded.svp, excluded.scapegoat)
      where was.id = ${replaces}
      returning match_id
    ) ${seasonId ? inSeason(seasonId, changedIn(read, decision), decision, by) : sql``}
    select from decided`.execute(db);
  if (rows.length > 0) return;

  // Something came between the reading and the writing, which may be this same request.
  const now = await readSheet(db, clubId, matchId);
  if (now?.sheet.decision === id) return;
  if (now) check(now, decision);
  throw matchChanged();
}
