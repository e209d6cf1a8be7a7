import type { Typed, Viewer } from "../engine/contract.ts";
import { viewSteps } from "../engine/history/feed.ts";
import { inlineTexts, wordsOf } from "../engine/text.ts";
import type { RecordedMatch } from "./recorder.ts";

export const unfinished = { en: "The match is not over.", zh: "对局尚未结束。" };

/** What a viewer was sent, through the socket's own `view`, short of the final reveal. */
export function seenBy<State, Command extends Typed, Fact extends Typed>(
  { game, record, texts }: RecordedMatch<State, Command, Fact>,
  viewer: Viewer,
): Fact[] {
  const seen = viewSteps(game, record.steps, viewer).flat();
  const beforeReveal = seen.filter((fact) => fact.type !== "ended");
  return inlineTexts(beforeReveal, texts);
}

export function headingOf({ record: { title, playedOn }, texts }: RecordedMatch): string {
  return [title && wordsOf(title, texts), playedOn].filter(Boolean).join(" · ");
}
