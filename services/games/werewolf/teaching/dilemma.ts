import type { Seat } from "../../contract.ts";
import type { Step } from "../../record/events.ts";
import type { Dilemma, Option } from "../../teaching/teaching.ts";
import type { Wording } from "../../wording.ts";
import type { Command } from "../commands.ts";
import type { Fact } from "../facts.ts";
import { seatPrompts } from "../live/seat-prompts.ts";
import { findPrompt, type Prompt } from "../prompts.ts";
import type { State } from "../state.ts";
import { skillNames } from "../words/names.ts";

function plain(key: string, zh: string, en: string): Option {
  return { key, label: { zh, en }, target: null };
}

function aimed(way: string, verb: Wording, targets: readonly Seat[]): Option[] {
  return targets.map((target) => {
    const label = { zh: `${verb.zh} ${target}号`, en: `${verb.en} ${target}` };
    return { key: `${way}:${target}`, label, target };
  });
}

function keyOf(way: string, target: Seat | null | undefined): string {
  return target ? `${way}:${target}` : "pass";
}

/** A wolf's own pick, where the pack did not agree. */
function usedAtNight({ facts }: Step<Command, Fact>, seat: Seat): string[] {
  const picks = facts.flatMap((fact) => (fact.type === "pack-picked" ? fact.picks : []));
  const pick = picks.find((each) => each.seat === seat);
  if (pick) return [keyOf("knife", pick.target)];
  const acts = facts.flatMap((fact) => (fact.type === "acted" ? fact.act : []));
  return acts.length > 0 ? acts.map(({ skill, target }) => keyOf(skill, target)) : ["pass"];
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
  const options = seatPrompts(state, seat).flatMap((prompt) => {
    if (prompt.type !== "act") return [];
    return aimed(prompt.skill, skillNames[prompt.skill], prompt.targets);
  });
  if (options.length === 0) return null;
  return {
    question: nightQuestion(state, seat),
    options: [...options, plain("pass", "不行动", "Do nothing")],
    played: usedAtNight(step, seat),
  };
}

function atVote({ facts }: Step<Command, Fact>, own: Prompt[], seat: Seat): Dilemma | null {
  const prompt = findPrompt(own, "vote");
  const ballots = facts.flatMap((fact) => (fact.type === "voted" ? fact.vote.ballots : []));
  const ballot = ballots.find(({ voter }) => voter === seat);
  if (!prompt || !ballot) return null;
  const options = aimed("vote", { zh: "投", en: "Vote for" }, prompt.targets);
  return {
    question:
      prompt.poll === "exile"
        ? { zh: "放逐投票，你投给谁？", en: "Whom do you vote to exile?" }
        : { zh: "警长投票，你投给谁？", en: "Whom do you want for sheriff?" },
    options: [...options, plain("pass", "弃票", "Abstain")],
    played: [keyOf("vote", ballot.target)],
  };
}

function atShot(own: Prompt[], target: Seat | null): Dilemma | null {
  const prompt = findPrompt(own, "shoot");
  if (!prompt) return null;
  const options = aimed("shoot", { zh: "带走", en: "Shoot" }, prompt.targets);
  return {
    question: { zh: "你出局了，开枪带走谁？", en: "You are out. Whom do you shoot?" },
    options: [...options, plain("pass", "不开枪", "Hold fire")],
    played: [keyOf("shoot", target)],
  };
}

function atBadge(own: Prompt[], heir: Seat | null): Dilemma | null {
  const prompt = findPrompt(own, "pass-badge");
  if (!prompt) return null;
  const options = aimed("badge", { zh: "给", en: "Give it to" }, prompt.heirs);
  return {
    question: { zh: "你出局了，警徽给谁？", en: "You are out. Who gets the badge?" },
    options: [...options, plain("pass", "撕警徽", "Tear it")],
    played: [keyOf("badge", heir)],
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
    options: [plain(type, zh, en), plain("pass", `不${zh}`, "Do not")],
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
  switch (command.type) {
    case "act":
    case "pack-picks":
      return atNight(step, state, seat);
    case "pass":
      return atNight(step, state, seat) ?? atShot(own, null);
    case "vote":
      return atVote(step, own, seat);
    case "shoot":
      return command.seat === seat ? atShot(own, command.target) : null;
    case "pass-badge":
      return atBadge(own, command.to);
    case "stand":
      return whether("stand", own, command.seats.includes(seat));
    case "withdraw":
    case "explode":
      return command.seat === seat ? whether(command.type, own, true) : null;
    default:
      return null;
  }
}
