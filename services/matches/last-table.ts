import { sql } from "kysely";
import { viewSteps } from "../engine/history/feed.ts";
import { textsIn } from "../engine/text.ts";
import type { Matches } from "./matches.ts";
import { namesOf, playersAmong, readNames } from "./names.ts";
import type { LastTable } from "./replies.ts";

/**
 * That of the judge's latest match, or else of the club's. One among people beats one with bots,
 * and one played here beats one imported.
 */
export async function lastTable(
  matches: Matches,
  clubId: string,
  accountId: string,
  gameId?: string,
): Promise<LastTable | null> {
  const latest = await matches.db
    .selectFrom("matches")
    .select("id")
    .where("club_id", "=", clubId)
    .where(sql<boolean>`figures -> 'resultOnly' is null`)
    .$if(gameId !== undefined, (query) => query.where("game", "=", gameId ?? ""))
    .orderBy("bots")
    .orderBy((row) => row("fingerprint", "is", null), "desc")
    .orderBy((row) => row("judge_id", "=", accountId), "desc")
    .orderBy("created_at", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!latest) return null;
  const { id, game, feed, texts } = await matches.read({ clubId, id: latest.id });
  const { kind, players } = feed.record;
  const people = playersAmong(players);
  const names = namesOf(people, await readNames(matches.db, people));
  const [setUp = []] = viewSteps(game, feed.record.steps.slice(0, 1), "spectator");
  return { match: id, game: game.id, kind, players, names, setUp, texts: textsIn(setUp, texts) };
}
