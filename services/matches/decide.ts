import { canonical } from "../../db/log/hash.ts";
import type { Context, Game, Seat, Typed } from "../engine/contract.ts";
import {
  type Actor,
  isRecordEvent,
  type MatchEvent,
  type Submission,
} from "../engine/history/events.ts";
import type { MatchRecord } from "../engine/history/record.ts";
import { type Accepted, submit } from "../engine/history/submit.ts";
import { submitAnswer } from "../engine/live/answer.ts";
import { extractTexts, type Texts, textsIn } from "../engine/text.ts";
import { Rejection } from "../errors/rejection.ts";
import { unknownText } from "./refusals.ts";
import type { Runtime } from "./runtime.ts";

export interface Decided extends Accepted {
  /** The typed words that the command brought. */
  readonly texts: Texts;
}

interface MatchSoFar {
  readonly game: Game;
  readonly record: MatchRecord;
  readonly texts: Texts;
}

/** A command, and whose it is. One from a seat that names a prompt is an answer to it. */
export interface MatchMove {
  readonly submission: Submission;
  readonly actor: Actor;
}

export function contextOf({ clock, dice }: Runtime): Context {
  return { now: new Date(clock.now()).toISOString(), dice };
}

/** `path` is the submission's place in its request. */
export function decide(
  { game, record, texts }: MatchSoFar,
  { submission, actor }: MatchMove,
  runtime: Runtime,
  path?: string,
): Decided {
  const { id, prompt } = submission;
  // By naming the id of a text, a seat could have it read out.
  const citable = isSeats(actor) ? {} : texts;
  const referred = Object.keys(textsIn(submission.command, citable));
  if (!referred.every((textId) => Object.hasOwn(citable, textId))) throw unknownText(path);
  const { command, texts: brought } = extractTexts(submission.command, id);
  const { now, dice } = contextOf(runtime);
  const decision =
    isSeats(actor) && prompt !== undefined
      ? submitAnswer(game, record, { id, prompt, command }, { now, dice, actor })
      : submit(game, record, { id, prompt, command }, { now, dice, actor });
  if (!decision.ok) throw new Rejection("conflict", decision.refusal, path);
  return { ok: true, event: decision.event, record: decision.record, texts: brought };
}

function isSeats(actor: Actor): actor is Actor & { readonly seat: Seat } {
  return actor.seat !== undefined;
}

/** The command as it was sent: an answer that has to wait is stored inside a `hold`. */
function sentCommand(event: MatchEvent): Typed {
  return isRecordEvent(event) && event.command.type === "hold"
    ? event.command.command
    : event.command;
}

/** Whether `event` was made by this very submission, and not by another under the same id. */
export function isResend(
  event: MatchEvent | undefined,
  stored: Texts,
  submission: Submission,
  actor: Actor,
): boolean {
  const { command, texts } = extractTexts(submission.command, submission.id);
  if (event?.id !== submission.id) return false;
  const sent = sentCommand(event);
  // A seat's answer may have been played without one of its fields.
  const fields = Object.entries(command).filter(([field]) => {
    return !isSeats(actor) || sent !== event.command || field in sent;
  });
  return (
    canonical([event.actor, sent]) === canonical([actor, Object.fromEntries(fields)]) &&
    Object.entries(texts).every(([textId, words]) => stored[textId] === words)
  );
}
