import type { Seat } from "../../../engine/contract.ts";
import { refusal } from "../../../engine/refusal.ts";
import { allSeats, deathOf, isLastWolf } from "../rules/seats.ts";
import { exactly, unlessUnused } from "../rules/skills/limits.ts";
import { lastUse } from "../rules/skills/uses.ts";
import type { State } from "../rules/state.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";
import { werewolf } from "./werewolf.ts";

const lastWolf = refusal(
  "last-wolf",
  "The phantom king raises his shield only while another wolf is alive.",
  "怪盗狼王只有在还有狼队友时才能顶盾。",
);

const tooEarly = refusal(
  "cannot-explode",
  "The phantom king explodes only on the days after his shield's.",
  "怪盗狼王在顶盾那天之后才能自爆。",
);

/** Those who were alive as night fell, though one has been disqualified since. */
function aliveAtNightfall(state: State): Seat[] {
  return allSeats(state).filter(
    (seat) => (deathOf(state, seat)?.round ?? state.round) === state.round,
  );
}

const shield: Skill = {
  id: "shield",
  name: { zh: "顶盾", en: "Shield" },
  labels: {
    ask: { zh: "怪盗狼王顶盾吗？", en: "Does the phantom king raise his shield?" },
    verb: { zh: "顶盾", en: "Raise the shield" },
    pass: { zh: "不顶盾", en: "No shield" },
  },
  kind: "shield",
  names: exactly(0),
  tag: { name: { zh: "顶盾", en: "shield" }, until: "dusk" },
  sheet: { key: "shield", form: "flag" },
  aim: "anyone",
  counts: null,
  odds: { tries: "unaimed", memory: "spent", opens: true, reads: () => "last-wolf" },
  describeUse: () => ({ zh: "怪盗狼王顶盾", en: "The phantom king raises his shield" }),
  needs: "wolves",
  forbids(state, seat) {
    const isAlone = isLastWolf(state, seat, aliveAtNightfall(state));
    return unlessUnused(state, "shield") ?? (isAlone ? lastWolf : null);
  },
};

export const phantomKing: Role = {
  id: "phantom-king",
  group: "wolf",
  name: { zh: "怪盗狼王", en: "Phantom king" },
  otherNames: "怪盗 怪盗狼",
  initial: { zh: "怪", en: "PK" },
  summary: {
    zh: "没有枪，不能被刀。整局一次，还有狼队友时可以在夜里顶盾，到次日白天结束前不会出局；顶盾那天之后才能自爆。",
    en: "A wolf with no shot, who cannot be knifed. Once, while another wolf lives, he may raise a shield: nothing kills him until the next day ends. He may explode only on later days.",
  },
  single: true,
  wakesWith: werewolf.id,
  explodes: true,
  knifeProof: true,
  call: {
    rank: () => 260,
    skills: [shield],
    question: { zh: "你今晚要顶盾吗？", en: "Will you raise your shield tonight?" },
  },
  survives: (state) => lastUse(state, "shield")?.round === state.round,
  forbidsExplosion(state) {
    const night = lastUse(state, "shield")?.round;
    return night !== undefined && night < state.round ? null : tooEarly;
  },
};
