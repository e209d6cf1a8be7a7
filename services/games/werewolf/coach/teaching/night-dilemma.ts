import type { Seat } from "../../../../engine/contract.ts";
import type { Step } from "../../../../engine/history/events.ts";
import type { Dilemma, DilemmaOption } from "../../../../engine/teaching/teaching.ts";
import { customName } from "../../../../engine/typed-name.ts";
import type { Wording } from "../../../../engine/wording.ts";
import { roleName } from "../../roles/index.ts";
import type { RoleId } from "../../roles/role.ts";
import type { SeatCount, SkillId } from "../../roles/skill.ts";
import type { Command } from "../../rules/commands.ts";
import type { Fact } from "../../rules/facts.ts";
import { findPrompt, type Prompt, type PromptOf } from "../../rules/prompts.ts";
import { seatCountOf, skillOf } from "../../rules/skills/index.ts";
import { namedBy } from "../../rules/skills/uses.ts";
import type { Act, Board, State } from "../../rules/state.ts";
import { optionKey, plainOption, targetOptions } from "./options.ts";

/** A club's words stay out of the keys. One call has at most one custom skill. */
function wayOf(skill: SkillId): string {
  return customName(skill) === null ? skill : "custom";
}

function cardKey(skill: SkillId, card: RoleId): string {
  return `${skill}:${card.replaceAll("|", "%7C")}`;
}

function optionsOf({ skill, targets, cards }: PromptOf<"act">, board: Board): DilemmaOption[] {
  const used = skillOf(skill, board);
  const { verb } = used.labels;
  if (cards) {
    return [...new Set(cards)].map((card) => {
      const { zh, en } = roleName(card);
      return plainOption(cardKey(skill, card), zh, en);
    });
  }
  const { most } = seatCountOf(used);
  if (most === 0) return [plainOption(skill, verb.zh, verb.en)];
  const way = wayOf(skill);
  return targetOptions(way, most === 1 && way === skill ? used.name : verb, targets);
}

function keysOf(act: Act, board: Board): string[] {
  if (act.card) return [cardKey(act.skill, act.card)];
  if (seatCountOf(skillOf(act.skill, board)).most === 0) return [act.skill];
  return namedBy(act).map((target) => optionKey(wayOf(act.skill), target));
}

/** A wolf's own pick, where the pack did not agree. */
function playedAtNight({ facts }: Step<Command, Fact>, board: Board, seat: Seat): string[] {
  const picks = facts.flatMap((fact) => (fact.type === "pack-picked" ? fact.picks : []));
  const pick = picks.find((each) => each.seat === seat);
  if (pick) return [optionKey("knife", pick.target)];
  const act = facts
    .flatMap((fact) => {
      if (fact.type === "passed") return fact.attempt ?? [];
      return fact.type === "acted" ? fact.act : [];
    })
    .find(({ seats }) => seats.includes(seat));
  return act ? keysOf(act, board) : ["pass"];
}

function howMany({ least, most }: SeatCount): Wording {
  if (least === most)
    return { zh: `今晚你选哪${most}人？`, en: `Which ${most} seats do you name tonight?` };
  return {
    zh: `今晚你选谁？可选${least}至${most}人。`,
    en: `Whom do you name tonight? Choose ${least} to ${most}.`,
  };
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

export function atNight(
  step: Step<Command, Fact>,
  state: State,
  own: readonly Prompt[],
  seat: Seat,
): Dilemma | null {
  const acts = own.flatMap((prompt) => (prompt.type === "act" ? prompt : []));
  const options = acts.flatMap((prompt) => optionsOf(prompt, state.board));
  if (options.length === 0) return null;
  if (findPrompt(own, "pass")) options.push(plainOption("pass", "不行动", "Do nothing"));
  const played = playedAtNight(step, state.board, seat);
  const picks = acts.find(({ count }) => count && count.most > 1)?.count;
  if (picks) return { question: howMany(picks), options, picks, played };
  if (!acts.some(({ cards }) => cards))
    return { question: nightQuestion(state, seat), options, played };
  return {
    question: { zh: "你选哪张底牌？", en: "Which spare card do you take?" },
    options,
    played,
  };
}
