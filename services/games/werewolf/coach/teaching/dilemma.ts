import type { Seat } from "../../../../engine/contract.ts";
import type { Step } from "../../../../engine/history/events.ts";
import type { Dilemma } from "../../../../engine/teaching/teaching.ts";
import type { Command } from "../../rules/commands.ts";
import type { Fact } from "../../rules/facts.ts";
import { seatPrompts } from "../../rules/live/seat-prompts.ts";
import { findPrompt, type Prompt } from "../../rules/prompts.ts";
import { living } from "../../rules/seats.ts";
import { daySkillOf } from "../../rules/skills/index.ts";
import type { Declaration, State } from "../../rules/state.ts";
import { atNight } from "./night-dilemma.ts";
import { optionKey, plainOption, targetOptions } from "./options.ts";

function atVote({ facts }: Step<Command, Fact>, own: Prompt[], seat: Seat): Dilemma | null {
  const prompt = findPrompt(own, "vote");
  const ballots = facts.flatMap((fact) => (fact.type === "voted" ? fact.vote.ballots : []));
  const ballot = ballots.find(({ voter }) => voter === seat);
  if (!prompt || !ballot) return null;
  const options = targetOptions("vote", { zh: "投", en: "Vote for" }, prompt.targets);
  return {
    question:
      prompt.poll === "exile"
        ? { zh: "放逐投票，你投给谁？", en: "Whom do you vote to exile?" }
        : { zh: "警长投票，你投给谁？", en: "Whom do you want for sheriff?" },
    options: [...options, plainOption("pass", "弃票", "Abstain")],
    played: [optionKey("vote", ballot.target)],
  };
}

function atShot(own: Prompt[], target: Seat | null): Dilemma | null {
  const prompt = findPrompt(own, "shoot");
  if (!prompt) return null;
  const options = targetOptions("shoot", { zh: "带走", en: "Shoot" }, prompt.targets);
  return {
    question: { zh: "你出局了，开枪带走谁？", en: "You are out. Whom do you shoot?" },
    options: [...options, plainOption("pass", "不开枪", "Hold fire")],
    played: [optionKey("shoot", target)],
  };
}

function atBadge(own: Prompt[], heir: Seat | null): Dilemma | null {
  const prompt = findPrompt(own, "pass-badge");
  if (!prompt) return null;
  const options = targetOptions("badge", { zh: "给", en: "Give it to" }, prompt.heirs);
  return {
    question: { zh: "你出局了，警徽给谁？", en: "You are out. Who gets the badge?" },
    options: [...options, plainOption("pass", "撕警徽", "Tear it")],
    played: [optionKey("badge", heir)],
  };
}

function atDuel(own: Prompt[], target: Seat): Dilemma | null {
  const prompt = findPrompt(own, "duel");
  if (!prompt) return null;
  const options = targetOptions("duel", { zh: "决斗", en: "Duel" }, prompt.targets);
  return {
    question: { zh: "现在要决斗吗？和谁？", en: "Do you duel now, and whom?" },
    options: [...options, plainOption("pass", "先不决斗", "Wait")],
    played: [optionKey("duel", target)],
  };
}

function atExplosion(own: Prompt[], others: Seat[], taken?: Seat): Dilemma | null {
  const bare = whether("explode", own, true);
  if (!bare || !findPrompt(own, "explode")?.takers.length) return bare;
  const options = targetOptions("take", { zh: "自爆带走", en: "Explode and take" }, others);
  const played = taken ? [optionKey("take", taken)] : bare.played;
  return { ...bare, options: [...options, ...bare.options], played };
}

/** With no `use`, the seat let its moment go by. */
function atDaySkill(own: Prompt[], use?: Declaration): Dilemma | null {
  const prompt = findPrompt(own, "declare");
  if (!prompt) return null;
  const { id, name, moment } = daySkillOf(prompt.skill);
  const { zh, en } = name;
  const uses = prompt.targets ? targetOptions(id, name, prompt.targets) : [plainOption(id, zh, en)];
  const played = [use && !use.target ? id : optionKey(id, use?.target)];
  if (moment === "accusation") {
    return { question: { zh: `你${zh}谁？`, en: `${en} whom?` }, options: uses, played };
  }
  return {
    question: { zh: "现在要翻牌发动技能吗？", en: "Do you show your card and use its skill now?" },
    options: [...uses, plainOption("pass", "不翻牌", "Do not")],
    played,
  };
}

const whetherTo = {
  stand: { zh: "上警", en: "Stand for sheriff" },
  withdraw: { zh: "退水", en: "Withdraw" },
  explode: { zh: "自爆", en: "Explode" },
};

function whether(type: keyof typeof whetherTo, own: Prompt[], did: boolean): Dilemma | null {
  if (!findPrompt(own, type)) return null;
  const { zh, en } = whetherTo[type];
  return {
    question: { zh: `你要${zh}吗？`, en: `${en}, or not?` },
    options: [plainOption(type, zh, en), plainOption("pass", `不${zh}`, "Do not")],
    played: [did ? type : "pass"],
  };
}

/** The options are the seat's own prompts, so they tell it nothing that a live match would not. */
export function dilemma(
  step: Step<Command, Fact>,
  before: State,
  truth: State,
  seat: Seat,
): Dilemma | null {
  // On night 1 the judge may not yet have known the cards, though each seat knew its own.
  const state = { ...before, roles: truth.roles };
  const own = seatPrompts(state, seat);
  const { command } = step;
  if ("seat" in command && command.seat !== seat) return null;
  switch (command.type) {
    case "act":
    case "pack-picks":
      return atNight(step, state, own, seat);
    case "pass":
      return atNight(step, state, own, seat) ?? atShot(own, null) ?? atDaySkill(own);
    case "declare":
      return atDaySkill(own, command);
    case "vote":
      return atVote(step, own, seat);
    case "shoot":
      return atShot(own, command.target);
    case "pass-badge":
      return atBadge(own, command.to);
    case "stand":
      return whether("stand", own, command.seats.includes(seat));
    case "withdraw":
      return whether("withdraw", own, true);
    case "duel":
      return atDuel(own, command.target);
    case "explode": {
      const others = living(state).filter((other) => other !== seat);
      return atExplosion(own, others, command.take);
    }
    default:
      return null;
  }
}
