import type { Seat } from "../../../../engine/contract.ts";
import type { Step } from "../../../../engine/history/events.ts";
import type { Dilemma } from "../../../../engine/teaching/teaching.ts";
import type { Wording } from "../../../../engine/wording.ts";
import type { Command } from "../../rules/commands.ts";
import type { Fact } from "../../rules/facts.ts";
import { seatPrompts } from "../../rules/live/seat-prompts.ts";
import { findPrompt } from "../../rules/prompts.ts";
import { skillOf } from "../../rules/skills/index.ts";
import type { State } from "../../rules/state.ts";
import { optionKey, plainOption, targetOptions } from "./options.ts";

/** A wolf's own pick, where the pack did not agree. */
function usedAtNight({ facts }: Step<Command, Fact>, seat: Seat): string[] {
  const picks = facts.flatMap((fact) => (fact.type === "pack-picked" ? fact.picks : []));
  const pick = picks.find((each) => each.seat === seat);
  if (pick) return [optionKey("knife", pick.target)];
  const acts = facts.flatMap((fact) => (fact.type === "acted" ? fact.act : []));
  return acts.length > 0 ? acts.map(({ skill, target }) => optionKey(skill, target)) : ["pass"];
}

function nightQuestion({ news }: State, seat: Seat): Wording {
  const told = news.find((each) => each.seat === seat)?.news;
  if (told?.about !== "knife") return { zh: "今晚你怎么做？", en: "What do you do tonight?" };
  if (told.seat === null) {
    return { zh: "今晚无人被刀。你怎么做？", en: "Nobody was knifed tonight. What do you do?" };
  }
  return {
    zh: `今晚${told.seat}号被刀。你怎么做？`,
    en: `Seat ${told.seat} was knifed tonight. What do you do?`,
  };
}

export function atNight(step: Step<Command, Fact>, state: State, seat: Seat): Dilemma | null {
  const own = seatPrompts(state, seat);
  const options = own.flatMap((prompt) => {
    if (prompt.type !== "act") return [];
    return targetOptions(prompt.skill, skillOf(prompt.skill).name, prompt.targets);
  });
  if (options.length === 0) return null;
  if (findPrompt(own, "pass")) options.push(plainOption("pass", "不行动", "Do nothing"));
  return { question: nightQuestion(state, seat), options, played: usedAtNight(step, seat) };
}
