import { joined, type Wording } from "../../../engine/wording.ts";
import { roleName } from "../roles/index.ts";
import type { FactOf } from "../rules/facts.ts";
import type { Fate } from "../rules/state.ts";
import { causeNames, seatList } from "./names.ts";

function narrateNight(fates: readonly Fate[]): Wording {
  if (fates.length === 0) return { zh: "昨夜是平安夜。", en: "Last night was peaceful." };
  const each = fates.map(({ seat, cause }) => {
    const { zh, en } = causeNames[cause];
    if (cause === "hidden") return seatList([seat]);
    return { zh: `${seat}号（${zh}）`, en: `seat ${seat} (${en})` };
  });
  const { zh, en } = joined(each, { zh: "、", en: ", " });
  return { zh: `昨夜死亡的是${zh}。`, en: `Dead last night: ${en}.` };
}

/** A ruled death is told with its ruling, though an election may come before its announcement. */
export function narrateDaybreak({ doomed }: FactOf<"day-broke">): Wording {
  const ruled = doomed.filter(({ cause }) => cause === "ruling").map(({ seat }) => seat);
  if (ruled.length === 0) return { zh: "天亮了。", en: "Day breaks." };
  const { zh, en } = seatList(ruled);
  return { zh: `${zh}今夜出局。天亮了。`, en: `Out tonight: ${en}. Day breaks.` };
}

function narrateDayDeath({ seat, cause }: Fate): Wording[] {
  if (cause === "exile") return [{ zh: `${seat}号被放逐。`, en: `Seat ${seat} is exiled.` }];
  if (cause === "explode") return [{ zh: `${seat}号自爆。`, en: `Seat ${seat} explodes.` }];
  if (cause === "charm")
    return [{ zh: `${seat}号殉情出局。`, en: `Seat ${seat} dies of the charm.` }];
  if (cause === "duel")
    return [{ zh: `${seat}号决斗出局。`, en: `Seat ${seat} falls in the duel.` }];
  // These have their own sentences.
  if (cause === "shot" || cause === "taken") return [];
  return [{ zh: `${seat}号出局。`, en: `Seat ${seat} is out.` }];
}

export function narrateDeaths({ time, fates }: FactOf<"died">): Wording | null {
  if (time === "night") return narrateNight(fates);
  const sentences = fates.flatMap(narrateDayDeath);
  return sentences.length > 0 ? joined(sentences, { zh: "", en: " " }) : null;
}

export function narrateAttack(fact: FactOf<"shot" | "duelled" | "took">): Wording {
  const { seat, target } = fact;
  const { zh, en } = roleName(fact.role);
  const deed = {
    shot: { zh: `开枪带走${target}号`, en: `shoots seat ${target}` },
    duelled: { zh: `与${target}号决斗`, en: `duels seat ${target}` },
    took: { zh: `带走${target}号`, en: `takes seat ${target} with him` },
  }[fact.type];
  return {
    zh: `${seat}号是${zh}，${deed.zh}。`,
    en: `Seat ${seat}, the ${en.toLowerCase()}, ${deed.en}.`,
  };
}
