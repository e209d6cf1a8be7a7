import { cardAt, deathOf, isLastWolf, living, seatOf } from "../rules/seats.ts";
import type { Role } from "./role.ts";
import { werewolf } from "./werewolf.ts";

export const bloodMoon: Role = {
  id: "blood-moon",
  group: "wolf",
  name: { zh: "血月使徒", en: "Blood moon" },
  otherNames: "血月 血月使者 赤月使徒 赤月",
  initial: { zh: "血", en: "BM" },
  summary: {
    zh: "不能被刀。自爆时翻牌，下一夜神职都不能用技能；作为最后一狼被放逐时，可以再活一夜并刀一人。",
    en: "A wolf who cannot be knifed. When he explodes, no god has a skill the next night. Exiled as the last wolf, he lasts one more night, with the knife.",
  },
  single: true,
  wakesWith: werewolf.id,
  explodes: true,
  knifeProof: true,
  explodesOpenly: true,
  seals(state) {
    const seat = seatOf(state, "blood-moon");
    const death = seat === undefined ? undefined : deathOf(state, seat);
    if (death?.cause !== "explode" || death.round !== state.round - 1) return [];
    // In the election he may explode though the night has killed him, and that seals nothing.
    if (state.overtaken.some((fate) => fate.seat === seat)) return [];
    // By the card, since a puppet must not find itself spared.
    return living(state).filter((other) => cardAt(state, other)?.group === "god");
  },
  whenExiled: (state, seat) => (isLastWolf(state, seat) ? "lingers" : null),
};
