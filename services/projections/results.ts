import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { readLogs } from "../../db/log/read.ts";
import { type Replacement, replaceDerived } from "../../db/log/write.ts";
import { games } from "../games/index.ts";
import { deriveAfresh, firstDamage } from "../matches/audit.ts";
import { type ClubGame, inClubGame, isBehind, type Projection } from "./projection.ts";
import { Projector } from "./projector.ts";
import { versionIn, versionOf } from "./versions.ts";

// Every append writes its match's rows of `matches` and `match_seats`, with its own version. So
// those that an older server writes during an upgrade are found too, however late.

/** A match whose log is to be folded. */
export interface Unread {
  readonly id: string;
  readonly game: string;
  readonly length: number;
}

/** Few enough that folding them keeps no live match waiting. */
export const logsInStep = { matches: 25, events: 1_500 };

/** The first of them, and as many more as a step may read. */
export function fewEnough<Match extends Unread>(matches: readonly Match[]): Match[] {
  let events = 0;
  return matches.filter(({ length }, place) => {
    events += length;
    return place === 0 || events <= logsInStep.events;
  });
}

function isOutdated(): RawBuilder<unknown> {
  return versionIn("result_version", "<", "results");
}

/** A damaged log must not hold up the rest, so its rows stay. `fupan verify` is what reports it. */
async function passOver(db: Db, { id, game }: Unread): Promise<void> {
  const version = versionOf("results", game);
  await sql`
    update matches set result_version = ${version} where id = ${id} and ${isOutdated()}`.execute(
    db,
  );
}

/** Derives a few of the outdated matches that meet `condition`. False if there were none. */
export async function deriveOutdated(db: Db, condition: RawBuilder<unknown>): Promise<boolean> {
  const { rows } = await sql<Unread>`
    select id, game, length from matches where ${condition} and ${isOutdated()}
    limit ${logsInStep.matches}`.execute(db);
  if (rows.length === 0) return false;
  const batch = fewEnough(rows);
  const ids = batch.map(({ id }) => id);
  const logs = await readLogs(db, ids);
  const replacements: Replacement[] = [];
  for (const match of batch) {
    const log = logs.get(match.id) ?? [];
    const isWhole = (await firstDamage(match, log)) === null;
    const derived = isWhole && (await deriveAfresh(games, match, log).catch(() => null));
    if (derived) replacements.push({ ...derived, lengthBefore: match.length });
    else await passOver(db, match);
  }
  await replaceDerived(db, replacements);
  return true;
}

export const results: Projection = {
  name: "results",
  analyze: ["matches"],
  behind: () => sql`select club_id, game from matches where ${isOutdated()}`,
  step: (db, clubGame) => deriveOutdated(db, inClubGame(clubGame)),
};

/** Before figures are counted. True if some matches lack the newest, and the reader will not wait. */
export async function resultsLag(
  db: Db,
  clubGame: ClubGame,
  patience: "waits" | "may-lag",
): Promise<boolean> {
  if (!(await isBehind(db, results, clubGame))) return false;
  if (patience === "may-lag") return true;
  await new Projector(db).catchUp(results, clubGame);
  return false;
}
