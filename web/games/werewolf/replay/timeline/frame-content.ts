import { type Texts, wordsOf } from "../../../../../services/engine/text.ts";
import type { Wording } from "../../../../../services/engine/wording.ts";
import type { Fact, FactOf } from "../../../../../services/games/werewolf/rules/facts.ts";
import { leaderOutOf } from "../../../../../services/games/werewolf/rules/linked-deaths.ts";
import { nightOrder } from "../../../../../services/games/werewolf/rules/night/calls.ts";
import {
  explainNight,
  explainSurprises,
} from "../../../../../services/games/werewolf/words/dawn.ts";
import { narrate } from "../../../../../services/games/werewolf/words/narration.ts";
import { companyName } from "../../../../../services/games/werewolf/words/night.ts";
import { stageName } from "../../../../../services/games/werewolf/words/stages.ts";
import { type Arrow, arrowsOf, nightArrows } from "../../table/arrows.ts";
import { dawnArrows } from "../../table/night-arrows.ts";
import { type Frame, factIn } from "./frames.ts";

const daybreak: Wording = { zh: "天亮", en: "Dawn" };
const packChannel: Wording = { zh: "狼队频道", en: "The pack's channel" };

/** What the table was doing. */
export function headingOf(frame: Frame): Wording {
  if (factIn(frame, "day-broke") || factIn(frame, "died")?.time === "night") return daybreak;
  const whisper = factIn(frame, "whispered");
  if (whisper?.meeting) return companyName(whisper.meeting.role, whisper.meeting.part);
  if (whisper) return packChannel;
  // A seat whose card was entered only as it woke did not see its own call begin.
  const unseen =
    frame.before.stage.name === "night" ? factIn(frame, "acted")?.act.skill : undefined;
  const call =
    unseen && nightOrder(frame.before).find(({ skills }) => skills.some(({ id }) => id === unseen));
  if (call)
    return stageName({
      ...frame.before,
      stage: { name: "call", role: call.role.id, part: call.part },
    });
  const opensStage = factIn(frame, "night-fell") ?? factIn(frame, "ended");
  return stageName(opensStage ? frame.state : frame.before);
}

export function sentencesOf(facts: readonly Fact[], texts: Texts): Wording[] {
  return facts.flatMap((fact) => narrate(fact, texts) ?? []);
}

/** The words of the frame's speech; empty if there is none, or none was written down. */
export function speechIn(frame: Frame, texts: Texts): string {
  const lines = frame.facts.flatMap((fact) => (fact.type === "spoke" && fact.speech) || []);
  return lines.map((line) => wordsOf(line, texts)).join("\n");
}

export function whispersIn({ facts }: Frame): FactOf<"whispered">[] {
  return facts.filter((fact) => fact.type === "whispered");
}

export function isDark(frame: Frame): boolean {
  return frame.time === "night" && !frame.state.ending;
}

function dawnIn(frame: Frame): FactOf<"day-broke"> | undefined {
  return frame.allSeeing ? factIn(frame, "day-broke") : undefined;
}

/** Why each seat died in the night that this frame ends, or did not. */
export function explanationIn(frame: Frame): Wording[] {
  const dawn = dawnIn(frame);
  return dawn ? explainNight(frame.before, dawn) : [];
}

export function surprisesIn(frame: Frame): Wording[] {
  const dawn = dawnIn(frame);
  return dawn ? explainSurprises(frame.before, dawn) : [];
}

/** From a seat that leaves by day to each that the viewer knows to follow it. */
function followingArrows({ facts, before }: Frame): Arrow[] {
  const fates = facts.flatMap((fact) =>
    fact.type === "died" && fact.time === "day" ? fact.fates : [],
  );
  return fates.flatMap((fate, place): Arrow[] => {
    const from = leaderOutOf(before, fate, fates.slice(0, place), "day");
    return from === undefined ? [] : [{ kind: "bond", from, to: fate.seat, form: "onward" }];
  });
}

/** A night's arrows pile up. Dawn keeps those that its explanation tells of. */
export function arrowsIn(frame: Frame): Arrow[] {
  if (isDark(frame)) return nightArrows(frame.state);
  const dawn = dawnIn(frame);
  if (dawn) return dawnArrows(frame.before, dawn);
  return [...arrowsOf(frame.facts), ...followingArrows(frame)];
}

/** Where the judge had the last word. */
export function interventionIn(frame: Frame): "ruling" | "called" | null {
  if (factIn(frame, "ended")?.ending.called) return "called";
  return factIn(frame, "ruled") ? "ruling" : null;
}

const glance = 1_800;
const longestDelay = 30_000;

/** For how many milliseconds autoplay stays: long enough to read. Chinese says more a character. */
export function autoplayDelay(frame: Frame, texts: Texts): number {
  const whispers = whispersIn(frame).map(({ words }) => wordsOf(words, texts));
  const speech = speechIn(frame, texts) + whispers.join("");
  const han = speech.match(/\p{Script=Han}/gu)?.length ?? 0;
  const ballots = factIn(frame, "voted")?.vote.ballots.length ?? 0;
  const lines = 200 * ballots + 1_500 * explanationIn(frame).length;
  return Math.min(glance + lines + 90 * han + 30 * (speech.length - han), longestDelay);
}
