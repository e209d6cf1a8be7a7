import type { Typed } from "../../engine/contract.ts";
import type { MatchEvent, Step } from "../../engine/history/events.ts";
import type { BareResult } from "../../engine/history/result-only.ts";
import { outlineOf } from "../../engine/history/status.ts";
import { inlineTexts, textsIn, wordsOf } from "../../engine/text.ts";
import type { SeatPoints } from "../../league/points/replies.ts";
import type { ExportedMatch } from "../../matches/export.ts";
import type { FullMatch } from "../../matches/replies.ts";
import type { GamePublishing } from "./game-publishing.ts";

// A published match is built anew from the steps that stand. Its log, with the undos, corrections,
// notes and accounts in it, is never copied.

function publishedStep(step: Step, match: ExportedMatch, publishing?: GamePublishing): Step {
  const withSpokenWords = (fact: Typed): Typed => {
    return inlineTexts(fact, textsIn(publishing?.spokenIn(fact), match.texts));
  };
  const facts = step.facts.filter((fact) => !publishing?.isPrivateTalk(fact)).map(withSpokenWords);
  return { id: step.id, actor: {}, at: step.at, command: { type: step.command.type }, facts };
}

function publishedResult({ winner, board, figures, seats }: BareResult, at: string): Step {
  const result: BareResult = { winner, board, figures, seats, note: null };
  const reported = { type: "reported", result };
  return { id: "result", actor: {}, at, command: { type: "open-result" }, facts: [reported] };
}

function eventsOf(match: ExportedMatch, publishing?: GamePublishing): MatchEvent[] {
  const { bareResult, steps } = match.record;
  if (bareResult) return [publishedResult(bareResult, match.events[0]?.at ?? "")];
  return steps.map((step) => publishedStep(step, match, publishing));
}

/** `scored` says who sat where, as the season knows them: a log keeps the ids of before a merge. */
export function publishedMatch(
  match: ExportedMatch,
  scored: readonly SeatPoints[],
  publishing?: GamePublishing,
): FullMatch {
  const { game, record, texts } = match;
  const { board, seats, round } = outlineOf(game, record);
  const named = scored.flatMap(({ seat, player }) => (player ? [{ seat, player }] : []));
  return {
    view: "full",
    id: match.id,
    game: game.id,
    title: record.title && wordsOf(record.title, texts),
    playedOn: record.playedOn,
    kind: record.kind,
    board,
    seats,
    round,
    over: true,
    stopped: null,
    restored: record.restored,
    bots: record.bots,
    resultOnly: record.bareResult !== null,
    players: named.map(({ seat, player }) => ({ seat, player: player.id })),
    names: Object.fromEntries(named.map(({ player }) => [player.id, player.name])),
    judge: null,
    judgeIsImporter: false,
    may: { judge: false, takeOver: false, edit: false, classify: false },
    screenKey: null,
    hash: null,
    after: 0,
    events: eventsOf(match, publishing),
    texts: {},
  };
}
