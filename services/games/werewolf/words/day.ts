import type { Wording } from "../../../engine/wording.ts";
import { roleName } from "../roles/index.ts";
import type { FactOf } from "../rules/facts.ts";
import { daySkillOf } from "../rules/skills/index.ts";
import type { Bar, Handover, Holding } from "../rules/state.ts";
import { seatList } from "./seats.ts";

/** A seat shows its card, and `deed` follows. */
function shownAs({ seat, role }: Holding, deed: Wording): Wording {
  const { zh, en } = roleName(role);
  return {
    zh: `${seat}号是${zh}，${deed.zh}。`,
    en: `Seat ${seat}, the ${en.toLowerCase()}, ${deed.en}.`,
  };
}

export function narrateAttack(fact: FactOf<"shot" | "duelled" | "took">): Wording {
  const { target } = fact;
  if (fact.type === "shot" && fact.missed) {
    return shownAs(fact, {
      zh: `向${target}号开枪，无人出局`,
      en: `shoots at seat ${target}, and nobody dies`,
    });
  }
  const deeds = {
    shot: { zh: `开枪带走${target}号`, en: `shoots seat ${target}` },
    duelled: { zh: `与${target}号决斗`, en: `duels seat ${target}` },
    took: { zh: `带走${target}号`, en: `takes seat ${target} with him` },
  };
  return shownAs(fact, deeds[fact.type]);
}

export function narrateDeclaration({ role, use }: FactOf<"declared">): Wording {
  const named = seatList([use.target ?? use.seat]);
  return shownAs({ seat: use.seat, role }, daySkillOf(use.skill).describeUse(named));
}

export function narrateStay(fact: FactOf<"stayed">): Wording {
  if (fact.lingers) return shownAs(fact, { zh: "留场到明天天亮", en: "stays until dawn" });
  return shownAs(fact, { zh: "不会出局", en: "stays" });
}

export function narrateDebate({ seat, target, won }: FactOf<"debated">): Wording {
  return won
    ? {
        zh: `${seat}号得票过半，赢得与${target}号的辩论。`,
        en: `Seat ${seat} has over half, and wins the debate with seat ${target}.`,
      }
    : {
        zh: `${seat}号得票未过半，输掉与${target}号的辩论。`,
        en: `Seat ${seat} has no majority, and loses the debate with seat ${target}.`,
      };
}

/** Null for a silence, which dawn has announced. */
export function narrateBar(bar: Bar): Wording | null {
  switch (bar.from) {
    case "explosion":
      return { zh: "今天狼人不能自爆。", en: "No wolf may explode today." };
    case "speech":
      return { zh: `${bar.seat}号今天不能发言。`, en: `Seat ${bar.seat} has no speech today.` };
    case "ballot":
      return { zh: `${bar.seat}号今天不能投票。`, en: `Seat ${bar.seat} has no ballot today.` };
    case "words":
      return null;
  }
}

export function narrateDisqualification({ seat, stays }: FactOf<"disqualified">): Wording | null {
  // One who leaves has been told of with the deaths.
  if (!stays) return null;
  return {
    zh: `${seat}号违规，留作僵尸牌：不能发言、投票或使用技能。`,
    en: `Seat ${seat} is disqualified, and stays with no speech, ballot or skill.`,
  };
}

export function narrateHandover({ from, to, ruled, forced }: Handover): Wording {
  if (to === null) {
    if (forced) return { zh: "警徽流失。", en: "The badge is lost." };
    if (ruled) return { zh: "警徽被收回。", en: "The badge is taken away." };
    return { zh: `${from}号撕掉警徽。`, en: `Seat ${from} tears the badge.` };
  }
  if (ruled || forced) return { zh: `警徽交给${to}号。`, en: `The badge goes to seat ${to}.` };
  return {
    zh: `${from}号把警徽移交给${to}号。`,
    en: `Seat ${from} passes the badge to seat ${to}.`,
  };
}
