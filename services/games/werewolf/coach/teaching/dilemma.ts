import type { Seat } from "../../../../engine/contract.ts";
import type { Step } from "../../../../engine/history/events.ts";
import type { Dilemma, DilemmaOption } from "../../../../engine/teaching/teaching.ts";
import type { Wording } from "../../../../engine/wording.ts";
import type { Command } from "../../rules/commands.ts";
import type { Fact } from "../../rules/facts.ts";
import { seatPrompts } from "../../rules/live/seat-prompts.ts";
import { findPrompt, type Prompt } from "../../rules/prompts.ts";
import { living } from "../../rules/seats.ts";
import { skillOf } from "../../rules/skills/index.ts";
import type { State } from "../../rules/state.ts";

function plainOption(key: string, zh: string, en: string): DilemmaOption {
  return { key, label: { zh, en }, target: null };
}

function targetOptions(way: string, verb: Wording, targets: readonly Seat[]): DilemmaOption[] {
  return targets.map((target) => {
    const label = { zh: `${verb.zh} ${target}号`, en: `${verb.en} ${target}` };
    return { key: `${way}:${target}`, label, target };
  });
}

function optionKey(way: string, target: Seat | null | undefined): string {
  return target ? `${way}:${target}` : "pass";
}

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

function atNight(step: Step<Command, Fact>, state: State, seat: Seat): Dilemma | null {
  const own = seatPrompts(state, seat);
  const options = own.flatMap((prompt) => {
    if (prompt.type !== "act") return [];
    return targetOptions(prompt.skill, skillOf(prompt.skill).name, prompt.targets);
  });
  if (options.length === 0) return null;
  if (findPrompt(own, "pass")) options.push(plainOption("pass", "不行动", "Do nothing"));
  return { question: nightQuestion(state, seat), options, played: usedAtNight(step, seat) };
}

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
      return atNight(step, state, seat);
    case "pass":
      return atNight(step, state, seat) ?? atShot(own, null);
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
