import type { Db } from "../../db/connection.ts";
import { evolveAll, type Game, type Outline, type Typed } from "../engine/contract.ts";
import { seededDice } from "../engine/dice.ts";
import type { MatchEvent } from "../engine/history/events.ts";
import { emptyRecord } from "../engine/history/record.ts";
import { outlineOf } from "../engine/history/status.ts";
import { Rejection } from "../errors/rejection.ts";
import { paced } from "../time-slices.ts";
import { checkPlayers, checkSeatedOnce } from "./check-players.ts";
import { decide } from "./decide.ts";
import { playersSeatedBy } from "./names.ts";
import { commandIdTaken, judgeSeated } from "./refusals.ts";
import type { NewMatch } from "./replies.ts";
import { isSeated, type Sender } from "./rights.ts";
import type { MatchDraft } from "./rows.ts";
import type { Runtime } from "./runtime.ts";

/** The board and seats of a match that is set up so. Throws unless one could be. */
export function outlineOfSetUp(game: Game, setUp: Typed): Outline {
  const context = { now: new Date(0).toISOString(), dice: seededDice(0) };
  const decision = game.decide(game.initialState, setUp, context);
  if (!decision.ok) throw new Rejection("conflict", decision.refusal, "setUp");
  return game.outline(evolveAll(game, game.initialState, decision.facts));
}

export async function draftOf(
  clubId: string,
  game: Game,
  sender: Sender,
  { id, submissions }: Omit<NewMatch, "game">,
  runtime: Runtime,
): Promise<MatchDraft> {
  const actor = { account: sender.account.id };
  const events: MatchEvent[] = [];
  let soFar = { game, record: emptyRecord(game), texts: {} };
  for await (const [index, submission] of paced(submissions.entries())) {
    const path = `submissions[${index}]`;
    if (events.some((event) => event.id === submission.id)) throw commandIdTaken(`${path}.id`);
    const { event, record, texts } = decide(soFar, { submission, actor }, runtime, path);
    events.push(event);
    soFar = { game, record, texts: { ...soFar.texts, ...texts } };
  }
  return { ...soFar, id, clubId, fingerprint: null, events };
}

/** Refuses a judge who would be playing, and a player of another club. */
export async function checkedDraft(
  db: Db,
  clubId: string,
  game: Game,
  sender: Sender,
  request: Omit<NewMatch, "game">,
  runtime: Runtime,
): Promise<MatchDraft> {
  const draft = await draftOf(clubId, game, sender, request, runtime);
  if (isSeated(draft.record.players, sender) && !outlineOf(game, draft.record).over) {
    throw judgeSeated("submissions[0].command.players");
  }
  await checkPlayers(db, clubId, draft.events.flatMap(playersSeatedBy), "submissions");
  await checkSeatedOnce(db, draft.record.players, "submissions");
  return draft;
}
