import type { Seat } from "../../../../engine/contract.ts";
import type { Wording } from "../../../../engine/wording.ts";
import { isWolf, living } from "../../rules/seats.ts";
import { daySkillOf } from "../../rules/skills/index.ts";
import type { Cause, State } from "../../rules/state.ts";
import type { Happening } from "../happenings.ts";
import { cardName, type Life, leftBy, lifeOf, valueOfDeath } from "./life.ts";

const verbs: Partial<Record<Cause, Wording>> = {
  poison: { zh: "毒走", en: "poisoned" },
  shot: { zh: "开枪带走", en: "shot" },
  taken: { zh: "自爆带走", en: "exploded and took" },
  duel: { zh: "决斗带走", en: "duelled" },
  dream: { zh: "摄梦带走", en: "killed by a dream" },
  hunt: { zh: "猎杀", en: "hunted down" },
  bite: { zh: "咬死", en: "bit" },
  gaze: { zh: "验死", en: "checked to death" },
  dance: { zh: "共舞带走", en: "danced out" },
  accused: { zh: "指认出", en: "accused" },
  charm: { zh: "魅惑带走", en: "took by her charm" },
};

function killed(state: State, victim: Seat, cause: Cause): Wording {
  const { zh, en } = cardName(state, victim);
  const verb = verbs[cause] ?? { zh: "用技能带走", en: "killed" };
  return { zh: verb.zh + zh, en: `${verb.en} ${en}` };
}

/** A good seat's skill has killed a wolf, a good seat or its own user. */
export function skillKill(happening: Happening, seat: Seat, victim: Seat, cause: Cause): Life[] {
  const worth = valueOfDeath(happening.before, victim);
  const reason =
    seat === victim
      ? { zh: "技能用错，自己出局", en: "died by their own skill" }
      : killed(happening.before, victim, cause);
  if (worth === 0) return [];
  return lifeOf("good", happening, { seat, worth, reason, by: "skill", fatal: true });
}

interface Attack {
  readonly seat: Seat;
  readonly target?: Seat;
  readonly cause: Cause;
}

function attackIn({ fact }: Happening): Attack | null {
  if (fact.type === "shot") return fact.missed ? null : { ...fact, cause: "shot" };
  if (fact.type === "took") return { ...fact, cause: "taken" };
  if (fact.type === "duelled") return { ...fact, cause: "duel" };
  const accuses = fact.type === "declared" && daySkillOf(fact.use.skill).counts === "hit";
  return accuses ? { ...fact.use, cause: "accused" } : null;
}

export function dayKills(happening: Happening, last: State): Life[] {
  const attack = attackIn(happening);
  if (!attack?.target) return [];
  const { seat, target, cause } = attack;
  const { before, at } = happening;
  const exposed = cause === "duel" ? [target, seat] : [target];
  const victim = exposed.find((each) => leftBy(last, each, cause, at.round));
  if (victim === undefined) return [];
  const reason = killed(before, victim, cause);
  const deed = { seat, worth: 0.6, reason, by: "skill", fatal: true } as const;
  return [
    ...skillKill(happening, seat, victim, cause),
    ...(valueOfDeath(before, victim) < 0 ? lifeOf("wolves", happening, deed) : []),
  ];
}

/** The last wolf's charm, or the knife of one who lingered, has won the match. */
export function lastBlow(happenings: readonly Happening[], last: State): Life[] {
  const end = happenings.at(-1);
  const isByRule = last.ending?.winner === "wolves" && last.ending.called === null;
  if (!end || !isByRule || living(last).some((seat) => isWolf(last, seat))) return [];
  const fates = happenings.flatMap(({ fact, at }) => {
    return fact.type === "died" && at.step === end.at.step ? fact.fates : [];
  });
  const charmed = fates.find(({ cause }) => cause === "charm");
  const lingerer = last.stays.find(({ lingers, round }) => lingers && round === last.round - 1);
  const charmer = last.acts.findLast(({ skill }) => skill === "charm")?.seats[0];
  const seat = charmed ? charmer : lingerer?.seat;
  if (seat === undefined) return [];
  const reason = charmed
    ? { zh: "最后一狼魅惑带人获胜", en: "won by the last wolf's charm" }
    : { zh: "最后一刀获胜", en: "won by the last knife" };
  return lifeOf("wolves", end, { seat, worth: 0.6, reason, by: "skill", fatal: true });
}
