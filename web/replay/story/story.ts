import type { MatchEvent } from "../../../services/games/record/events.ts";
import { receive, type Sight, viewSteps } from "../../../services/games/record/feed.ts";
import { foldRecord } from "../../../services/games/record/record.ts";
import { type Texts, wordsOf } from "../../../services/games/text.ts";
import type { Command } from "../../../services/games/werewolf/commands.ts";
import type { Fact } from "../../../services/games/werewolf/facts.ts";
import { werewolf } from "../../../services/games/werewolf/game.ts";
import type { MatchReply } from "../../../services/matches/replies.ts";
import { type Frame, framesOf } from "./frames.ts";

export type Match = MatchReply<Command, Fact>;
export type Events = readonly MatchEvent<Command, Fact>[];

/** A match as one view tells it. The page draws nothing else, so it can show nothing more. */
export interface Story {
  readonly frames: readonly Frame[];
  readonly texts: Texts;
  /** By the id of their step. */
  readonly notes: ReadonlyMap<string, string>;
  /** The ids of the steps that a correction has replaced. */
  readonly corrected: ReadonlySet<string>;
  /** Null in the public view, since an undone step may be a secret. */
  readonly log: Events | null;
}

export function publicStory(sights: readonly Sight<Fact>[], texts: Texts): Story {
  const frames = framesOf(sights.map((facts) => ({ id: null, facts })));
  return { frames, texts, notes: new Map(), corrected: new Set(), log: null };
}

function fullStory(log: Events, texts: Texts): Story {
  const { steps, state, notes, undos } = foldRecord(werewolf, log);
  const standing = new Set(undos.map(({ event }) => event));
  const edits = log.flatMap(({ id, command }) => {
    return command.type === "correct" && standing.has(id) ? command.edits : [];
  });
  return {
    frames: framesOf(steps, state.roles),
    texts,
    notes: new Map(notes.map(({ step, note }) => [step, wordsOf(note, texts)])),
    corrected: new Set(edits.map(({ step }) => step)),
    log,
  };
}

/** Unspoiled, a match goes through the very `view` that kept its secrets while it was played. */
export function storyOf(match: Match, unspoiled: boolean): Story {
  if (match.view === "spectator") {
    return publicStory(match.items.reduce<Sight<Fact>[]>(receive, []), match.texts);
  }
  if (!unspoiled) return fullStory(match.events, match.texts);
  const { steps } = foldRecord(werewolf, match.events);
  return publicStory(viewSteps(werewolf, steps, "spectator"), match.texts);
}

export function notesOn(frame: Frame, { notes }: Story): string[] {
  return frame.steps.flatMap((step) => notes.get(step) || []);
}

export function isCorrected(frame: Frame, { corrected }: Story): boolean {
  return frame.steps.some((step) => corrected.has(step));
}
