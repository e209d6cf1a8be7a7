import { randomInt } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { canonical } from "../../db/log/hash.ts";
import type { Game } from "../games/contract.ts";
import type { MatchEvent, Submission } from "../games/record/events.ts";
import type { MatchRecord } from "../games/record/record.ts";
import { type Accepted, submit } from "../games/record/submit.ts";
import { liftTexts, type Texts, textsIn } from "../games/text.ts";
import { Rejection } from "../rejection.ts";
import { foreignPlayer, unknownText } from "./refusals.ts";

export interface Decided extends Accepted {
  /** The typed words that the command brought. */
  readonly texts: Texts;
}

interface Standing {
  readonly game: Game;
  readonly record: MatchRecord;
  readonly texts: Texts;
}

/** Decides with the server's clock and dice. `path` is the submission's place in its request. */
export function decide(
  { game, record, texts }: Standing,
  submission: Submission,
  account: string,
  path?: string,
): Decided {
  const referred = Object.keys(textsIn(submission.command, texts));
  if (!referred.every((textId) => Object.hasOwn(texts, textId))) throw unknownText(path);
  const lifted = liftTexts(submission.command, submission.id);
  const sender = {
    actor: { account },
    now: new Date().toISOString(),
    dice: (sides: number) => randomInt(sides),
  };
  const decision = submit(game, record, { ...submission, command: lifted.command }, sender);
  if (!decision.ok) throw new Rejection("conflict", decision.refusal, path);
  return { ...decision, texts: lifted.texts };
}

/** Whether `event` was made by this very submission, and not by another under the same id. */
export function isResend(
  event: MatchEvent | undefined,
  stored: Texts,
  submission: Submission,
  account: string,
): boolean {
  const { command, texts } = liftTexts(submission.command, submission.id);
  return (
    event?.id === submission.id &&
    event.actor.account === account &&
    canonical(event.command) === canonical(command) &&
    Object.entries(texts).every(([textId, words]) => stored[textId] === words)
  );
}

export async function checkPlayers(
  db: Db,
  clubId: string,
  players: readonly string[],
  path: string,
): Promise<void> {
  if (players.length === 0) return;
  const found = await db
    .selectFrom("players")
    .select("id")
    .where("club_id", "=", clubId)
    .where(sql<boolean>`id = any(${players}::uuid[])`)
    .execute();
  // Compared as they were sent: an id in capitals would find its row, but match nobody in a log.
  const known = new Set(found.map(({ id }) => id));
  if (!players.every((player) => known.has(player))) throw foreignPlayer(path);
}
