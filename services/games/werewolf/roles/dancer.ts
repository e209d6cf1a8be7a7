import type { Seat } from "../../../engine/contract.ts";
import { joined, type Wording } from "../../../engine/wording.ts";
import { isWolf } from "../rules/seats.ts";
import { poisonProof } from "../rules/skills/effects.ts";
import { exactly, fromNight, must, unlessNew } from "../rules/skills/limits.ts";
import { landedOn } from "../rules/skills/uses.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Effect, Night, Skill } from "./skill.ts";

/** Whether a seat dances as a wolf. A mask turns it to the opposite side. */
function dancesAsWolf({ state }: Night, seat: Seat): boolean {
  return isWolf(state, seat) !== landedOn(state, "mask", state.round).includes(seat);
}

function oddOneOut(night: Night, seats: readonly Seat[]): readonly Seat[] {
  const wolves = seats.filter((seat) => dancesAsWolf(night, seat));
  const good = seats.filter((seat) => !wolves.includes(seat));
  return [wolves, good].find((side) => side.length === 1) ?? [];
}

function describeSides(night: Night, { seats }: Effect): Wording {
  const sideOf = (seat: Seat): Wording => {
    return dancesAsWolf(night, seat) ? { zh: "狼人", en: "wolf" } : { zh: "好人", en: "good seat" };
  };
  const masked = seats.filter((seat) => dancesAsWolf(night, seat) !== isWolf(night.state, seat));
  const masks = masked.map((seat) => {
    const { zh, en } = sideOf(seat);
    return { zh: `${seat}号戴着面具算作${zh}`, en: `the mask makes seat ${seat} a ${en}` };
  });
  const [odd] = oddOneOut(night, seats);
  const sides =
    odd === undefined
      ? { zh: "三人同一阵营", en: "all three are of one side" }
      : { zh: `只有${odd}号是${sideOf(odd).zh}`, en: `seat ${odd} is the only ${sideOf(odd).en}` };
  return joined([...masks, sides], { zh: "，", en: "; " });
}

const dance: Skill = {
  id: "dance",
  name: { zh: "共舞", en: "Dance" },
  labels: {
    ask: { zh: "舞者选哪三人共舞？", en: "Which three dance?" },
    verb: { zh: "共舞", en: "Dance" },
    pass: { zh: "不共舞", en: "No dance" },
  },
  kind: "kill",
  names: exactly(3),
  tag: { name: { zh: "舞池", en: "dances" }, until: "dawn" },
  sheet: { key: "dance" },
  aim: "unknown",
  counts: null,
  odds: {
    ...unnoticed,
    reads: () => "sides",
    leeway: () => ({ kills: 1, saves: true }),
    drops: () => ({
      zh: "看不到的共舞只当作“可能死一人、可能挡刀”，不从中推断谁和谁同阵营。",
      en: "A dance that was not seen may have killed one seat or stopped the knife. Nothing is deduced from it about sides.",
    }),
  },
  describeUse: ({ zh, en }) => ({ zh: `舞者选${zh}共舞`, en: `The dancer has ${en} dance` }),
  forbids: (state, _seat, target) => unlessNew(state, "dance", target),
  forbidsPass: must(
    "From night 2 the dancer must pick three seats, while three remain that have never danced.",
    "第2夜起，只要还有三人没跳过舞，舞者就必须选三人共舞。",
  ),
  strikes: (night, { seats }) => oddOneOut(night, seats).map((seat) => ({ seat, cause: "dance" })),
  decidedBy: describeSides,
  wards(_night, { act, seats }, { seat, cause }) {
    const sheDances = act.seats.some((user) => seats.includes(user));
    return sheDances && cause === "knife" && seats.includes(seat);
  },
};

export const dancer: Role = {
  id: "dancer",
  group: "god",
  name: { zh: "舞者", en: "Dancer" },
  otherNames: "舞",
  initial: { zh: "舞", en: "Dn" },
  summary: {
    zh: "第2夜起每晚必须选三名没跳过舞的玩家共舞，阵营不同时少数的一人出局；自己在舞池里则三人免刀。不怕毒。",
    en: "From night 2 picks three seats that have never danced. If their sides are mixed, the odd one out dies. With her among them, the knife misses all three. Poison does not hurt her.",
  },
  single: true,
  call: {
    rank: () => 140,
    unlessHeld: fromNight(2),
    skills: [dance],
    question: { zh: "请选择今晚共舞的三名玩家。", en: "Choose the three who dance tonight." },
  },
  survives: poisonProof,
};
