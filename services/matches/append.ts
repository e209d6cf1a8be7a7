import type { Committer } from "../../db/log/committer.ts";
import { seal } from "../../db/log/hash.ts";
import type { World } from "./clock.ts";
import { checkPlayers, decide, type Move } from "./decide.ts";
import { extendMatch, type Match, sizeLimit } from "./match.ts";
import { playersSeatedBy } from "./names.ts";
import { tooBig } from "./refusals.ts";
import { derive, entryOf, textRows } from "./rows.ts";
import { checkSeatedOnce } from "./seated-once.ts";

/** Decides a move and stores it after the match's head. Null if that place has been taken. */
export async function appendMove(
  log: Committer,
  match: Match,
  move: Move,
  world: World,
): Promise<Match | null> {
  const { id, game } = match;
  const before = match.feed.record;
  const { event, record, texts } = decide(
    { game, record: before, texts: match.texts },
    move,
    world,
  );
  await checkPlayers(log.db, match.clubId, playersSeatedBy(event), "command.players");
  if (record.players !== before.players) {
    await checkSeatedOnce(log.db, record.players, "command.players");
  }
  const row = seal(match.head, entryOf(event));
  const worded = textRows(id, row.sequence, texts);
  const extended = extendMatch(
    match,
    [{ ...row, texts: worded.length > 0 ? texts : null }],
    record,
  );
  if (extended.size > sizeLimit) throw tooBig();

  const { summary, seats } = derive(id, game, record, extended.texts);
  const seatsChanged = match.over || extended.over || record.players !== before.players;
  const addition = {
    event: row,
    after: match.head.hash,
    texts: worded,
    summary,
    seats: seatsChanged ? seats : [],
  };
  return (await log.append(addition)) ? extended : null;
}
