import type { Seat, Viewer } from "../../../engine/contract.ts";
import type { Language } from "../../../engine/wording.ts";
import { headingOf, seenBy, unfinished } from "../../../exchange/story.ts";
import { evolve } from "../rules/evolve.ts";
import type { Fact } from "../rules/facts.ts";
import { skillOf } from "../rules/skills/index.ts";
import { type Cause, initialState, type State, type Winner } from "../rules/state.ts";
import { explainSurprises } from "../words/dawn.ts";
import { narrate } from "../words/narration.ts";
import { dayOrNightName } from "../words/stages.ts";
import type { RecordedWerewolf } from "./recorder.ts";

/** True of the talk and the formalities, which a short story leaves out. */
function isAside({ type }: Fact): boolean {
  return ["spoke", "ordered", "told", "night-fell", "day-broke"].includes(type);
}

/** A choice that the judge is told with the act that asked for it. */
function isExplainedChoice({ board }: State, fact: Fact): boolean {
  return fact.type === "acted" && skillOf(fact.act.skill, board).sheet.form === "chosen";
}

/** An explanation that starts by telling its act takes the place of that act's sentence. */
function addExplanation(sentences: string[], explanation: string): void {
  const place = sentences.findIndex((told) => explanation.startsWith(told.slice(0, -1)));
  sentences[place < 0 ? sentences.length : place] = explanation;
}

/** A sheet may stop before a night's deaths are announced, or come due. */
function deathsToCome({ doomed, delayed }: State): Fact[] {
  const facts: Fact[] = doomed ? [{ type: "died", time: "night", fates: doomed }] : [];
  if (delayed.length > 0) facts.push({ type: "died", time: "day", fates: delayed, delayed: true });
  return facts;
}

/** The match in a few lines: one for each night, and one for each day. */
export function tellStory(
  recorded: RecordedWerewolf,
  viewer: Viewer,
  language: Language,
): string[] {
  const { record, texts } = recorded;
  const space = language === "zh" ? "" : " ";
  const { state } = record;
  const facts = seenBy(recorded, viewer);
  if (viewer === "judge") facts.push(...deathsToCome(state));

  const paragraphs: string[][] = [[]];
  const start = (round: number, time: "night" | "day"): void => {
    paragraphs.push([`${dayOrNightName(round, time)[language]}${language === "zh" ? "：" : ":"}`]);
  };
  let round = 0;
  let before = initialState;
  for (const fact of facts) {
    if (fact.type === "night-fell") start(++round, "night");
    if (fact.type === "day-broke") {
      const surprises = viewer === "judge" ? explainSurprises(before, fact) : [];
      for (const words of surprises) addExplanation(paragraphs.at(-1) ?? [], words[language]);
      start(round, "day");
    }
    before = evolve(before, fact);
    const isSkipped = isAside(fact) || (viewer === "judge" && isExplainedChoice(before, fact));
    const sentence = isSkipped ? null : narrate(fact, texts);
    if (sentence) paragraphs.at(-1)?.push(sentence[language]);
  }
  const end = state.ending && narrate({ type: "ended", ending: state.ending, holdings: [] }, texts);
  const told = paragraphs.filter((sentences, index) => index === 0 || sentences.length > 1);
  const lines = [
    headingOf(recorded),
    ...told.map((each) => each.join(space)),
    (end ?? unfinished)[language],
  ];
  return lines.filter((line) => line !== "");
}

/** What `fupan check --json` says of a match. */
export interface CheckOutcome {
  readonly winner: Winner | null;
  /** Who won the election, wherever the badge went afterwards. */
  readonly sheriff: Seat | null;
  readonly out: readonly { readonly seat: Seat; readonly round: number; readonly cause: Cause }[];
}

export function outcomeOf({
  ending,
  election,
  deaths,
  doomed,
  delayed,
  round,
}: State): CheckOutcome {
  // A sheet may stop before the election that the night's deaths wait for.
  const unannounced = [...(doomed ?? []), ...delayed].map((fate) => ({ ...fate, round }));
  return {
    winner: ending?.winner ?? null,
    sheriff: election.elected,
    out: [...deaths, ...unannounced].map(({ seat, round, cause }) => ({ seat, round, cause })),
  };
}
