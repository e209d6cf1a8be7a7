import { evolveAll } from "../../../../services/engine/contract.ts";
import type { Step } from "../../../../services/engine/history/events.ts";
import type { Texts } from "../../../../services/engine/text.ts";
import { joined, type Wording } from "../../../../services/engine/wording.ts";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import { narrate } from "../../../../services/games/werewolf/words/narration.ts";
import { dayOrNightName, stageName } from "../../../../services/games/werewolf/words/stages.ts";

export type RecordedStep = Step<Command, Fact>;

/** A step as the judge reads it, secrets and all. */
export interface NarratedStep {
  readonly step: RecordedStep;
  readonly before: State;
  readonly after: State;
  /** Its night or day. */
  readonly half: Wording;
  readonly words: Wording;
}

function wordsFor({ facts }: RecordedStep, before: State, texts: Texts): Wording {
  // What the next role is shown is no part of this one's choice.
  const sentences = facts.flatMap((fact) => (fact.type !== "told" && narrate(fact, texts)) || []);
  if (sentences.length > 0) return joined(sentences, { zh: "", en: " " });
  const { zh, en } = stageName(before);
  return { zh: `${zh}：结束。`, en: `${en}: done.` };
}

export function narrateSteps(steps: readonly RecordedStep[], texts: Texts): NarratedStep[] {
  let after = werewolf.initialState;
  return steps.map((step) => {
    const before = after;
    after = evolveAll(werewolf, before, step.facts);
    const when = step.command.type === "nightfall" ? after : before;
    const half = dayOrNightName(when.round, isNight(when) ? "night" : "day");
    return { step, before, after, half, words: wordsFor(step, before, texts) };
  });
}
