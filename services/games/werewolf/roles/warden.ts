import type { Seat } from "../../../engine/contract.ts";
import { joined, type Wording } from "../../../engine/wording.ts";
import { isKnifeOrPoison, partnerIn } from "../rules/skills/effects.ts";
import { exactly, fromNight, must, unlessNew } from "../rules/skills/limits.ts";
import { useOn, usesOf } from "../rules/skills/uses.ts";
import type { State } from "../rules/state.ts";
import { seatList } from "../words/seats.ts";
import type { CallPart } from "./call.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Effect, Skill, SkillKind } from "./skill.ts";
import { werewolf } from "./werewolf.ts";

type Choice = "deal" | "betray";

function choiceOf(state: State, seat: Seat): Choice | undefined {
  const choices: readonly Choice[] = ["deal", "betray"];
  return choices.find((choice) => {
    return usesOf(state, choice).some(
      ({ round, target }) => round === state.round && target === seat,
    );
  });
}

/** Whether the pair are two others, who both made this choice. */
function bothChose(state: State, { act, seats }: Effect, choice: Choice): boolean {
  return seats.every((seat) => !act.seats.includes(seat) && choiceOf(state, seat) === choice);
}

function losersOf(state: State, { act, seats }: Effect): readonly Seat[] {
  const [one, other] = seats.map((seat) => choiceOf(state, seat));
  // One who was disqualified in between has made no choice.
  if (!one || !other) return [];
  const himself = seats.filter((seat) => act.seats.includes(seat));
  if (one === other) return himself;
  if (himself.length > 0) return seats.filter((seat) => !himself.includes(seat));
  return seats.filter((seat) => choiceOf(state, seat) === "deal");
}

const betrayed: readonly SkillKind[] = ["check", "poison", "dream"];

/** Where an act of one who is known to have betrayed lands, if the other did too. */
function partnerBetrayed(state: State, { act, skill }: Effect): readonly Seat[] {
  const [user] = act.seats;
  if (!user || choiceOf(state, user) !== "betray" || !betrayed.includes(skill.kind)) return [];
  return state.told.flatMap(({ news, round }) => {
    return round === state.round && news.about === "company" && news.role === warden.id
      ? news.seats
      : [];
  });
}

const trade: Skill = {
  id: "trade",
  name: { zh: "交易", en: "Trade" },
  labels: {
    ask: { zh: "典狱长选哪两人交易？", en: "Which two does the warden pair?" },
    verb: { zh: "交易", en: "Pair" },
    pass: { zh: "不交易", en: "No trade" },
  },
  kind: "kill",
  names: exactly(2),
  sheet: { key: "trade", form: "choosers" },
  aim: "enemy",
  counts: null,
  odds: {
    ...unnoticed,
    leeway: () => ({ kills: 1, saves: true, moves: partnerBetrayed }),
    company: "alive",
    drops: () => ({
      zh: "交易只当作“可能死一人、可能免刀免毒”；选了背叛的人，技能可能落在对方身上。不追踪谁交易过。",
      en: "A trade may have killed one seat or stopped knife and poison, and a betrayer's skill may have landed on the other. Who has traded is not followed.",
    }),
  },
  describeUse: ({ zh, en }) => ({ zh: `典狱长选${zh}交易`, en: `The warden pairs ${en}` }),
  forbids: (state, _seat, target) => unlessNew(state, "trade", target),
  redirects({ state }, own, { act, skill }) {
    const seat = partnerIn(own.seats, act.seats[0]);
    const isTurned = betrayed.includes(skill.kind) && bothChose(state, own, "betray");
    return isTurned && seat !== undefined ? { seat } : null;
  },
  strikes: ({ state }, own) => losersOf(state, own).map((seat) => ({ seat, cause: "trade" })),
  wards({ state }, own, blow) {
    return own.seats.includes(blow.seat) && isKnifeOrPoison(blow) && bothChose(state, own, "deal");
  },
  decidedBy({ state }, { act, seats }) {
    const chosen = seats.flatMap((seat) => {
      const skill = choices.find(({ id }) => id === choiceOf(state, seat));
      if (!skill) return [];
      const { zh, en } = skill.name;
      const who = act.seats.includes(seat) ? { zh: "典狱长自己", en: "he" } : seatList([seat]);
      return { zh: `${who.zh}选择${zh}`, en: `${who.en} chooses to ${en.toLowerCase()}` };
    });
    return chosen.length > 0 ? joined(chosen, { zh: "，", en: " and " }) : null;
  },
};

function choice(id: Choice, name: Wording, verb: string): Skill {
  return {
    id,
    name,
    labels: {
      ask: { zh: "交易，还是背叛？", en: "Deal, or betray?" },
      verb: name,
      pass: { zh: "不选", en: "No choice" },
    },
    kind: "choice",
    names: exactly(0),
    tag: { name: { zh: `选${name.zh}`, en: verb }, until: "dawn" },
    sheet: { key: "trade", form: "chosen" },
    aim: "anyone",
    counts: null,
    odds: unnoticed,
    describeUse: ({ zh, en }) => ({ zh: `${zh}选择${name.zh}`, en: `In the trade, ${en} ${verb}` }),
    forbidsPass: must(
      "Each of the warden's pair must choose to deal or to betray.",
      "被典狱长选中的两人都必须选择交易或背叛。",
    ),
  };
}

const choices = [
  choice("deal", { zh: "交易", en: "Deal" }, "deals"),
  choice("betray", { zh: "背叛", en: "Betray" }, "betrays"),
];

/** The two are woken one after the other, so that neither sees the other's choice. */
function trader(place: number, part: string, address: Wording): CallPart {
  const pair = (state: State): readonly Seat[] => useOn(state, "trade", state.round)?.targets ?? [];
  return {
    part,
    rank: () => 131 + place,
    unlessHeld: fromNight(2),
    wakes: (state) => pair(state).slice(place, place + 1),
    company: pair,
    describeCompany: ({ zh, en }) => ({
      zh: `你今晚与${zh}交易。`,
      en: `You are paired with ${en} tonight.`,
    }),
    skills: choices,
    address,
    question: {
      zh: "这是你的交易对象。你选择交易，还是背叛？",
      en: "This is who you are paired with. Do you deal, or betray?",
    },
  };
}

export const warden: Role = {
  id: "warden",
  group: "wolf",
  name: { zh: "典狱长", en: "Warden" },
  otherNames: "典狱",
  initial: { zh: "狱", en: "Wd" },
  summary: {
    zh: "第2夜起可以选两人交易，每人整局一次，两人各自暗选交易或背叛：都交易则免刀免毒，都背叛则技能落到对方身上，不同则选交易的出局。自己参加时，相同则自己出局，不同则对方出局。",
    en: "A wolf who from night 2 may pair two seats, each once a match, to deal or betray in secret. Two deals stop knife and poison; two betrayals turn their skills on each other; else the dealer dies. If he is one of them, he dies when the choices match, and the other when not.",
  },
  single: true,
  wakesWith: werewolf.id,
  explodes: true,
  call: {
    rank: () => 130,
    unlessHeld: fromNight(2),
    skills: [trade],
    question: { zh: "请选择今晚交易的两名玩家。", en: "Choose the two who trade tonight." },
  },
  parts: [
    trader(0, "first-trader", { zh: "第一位交易者", en: "First trader" }),
    trader(1, "second-trader", { zh: "第二位交易者", en: "Second trader" }),
  ],
};
