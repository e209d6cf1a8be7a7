import type { Viewer } from "../../../engine/contract.ts";
import type { Language } from "../../../engine/wording.ts";
import { headingOf, seenBy, unfinished } from "../../../exchange/story.ts";
import type { Fact } from "../rules/facts.ts";
import { narrate } from "../words/narration.ts";
import { dayOrNightName } from "../words/stages.ts";
import type { WerewolfReading } from "./recorder.ts";

/** True of the talk and the formalities, which a short story leaves out. */
function isAside({ type }: Fact): boolean {
  return ["spoke", "ordered", "told", "night-fell", "day-broke"].includes(type);
}

/** The match in a few lines: one for each night, and one for each day. */
export function tellStory(reading: WerewolfReading, viewer: Viewer, language: Language): string[] {
  const { record, texts } = reading;
  const space = language === "zh" ? "" : " ";
  const { state } = record;
  const facts = seenBy(reading, viewer);
  if (viewer === "judge" && state.doomed)
    facts.push({ type: "died", time: "night", fates: state.doomed });

  const paragraphs: string[][] = [[]];
  const start = (round: number, time: "night" | "day"): void => {
    paragraphs.push([`${dayOrNightName(round, time)[language]}${language === "zh" ? "：" : ":"}`]);
  };
  let round = 0;
  for (const fact of facts) {
    if (fact.type === "night-fell") start(++round, "night");
    if (fact.type === "day-broke") start(round, "day");
    const sentence = isAside(fact) ? null : narrate(fact, texts);
    if (sentence) paragraphs.at(-1)?.push(sentence[language]);
  }
  const end = state.ending && narrate({ type: "ended", ending: state.ending, holdings: [] }, texts);
  const told = paragraphs.filter((sentences, index) => index === 0 || sentences.length > 1);
  const lines = [
    headingOf(reading),
    ...told.map((each) => each.join(space)),
    (end ?? unfinished)[language],
  ];
  return lines.filter((line) => line !== "");
}
