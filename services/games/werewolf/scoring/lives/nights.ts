import type { Seat } from "../../../../engine/contract.ts";
import type { Wording } from "../../../../engine/wording.ts";
import type { Effect, SkillKind } from "../../roles/skill.ts";
import { type JudgedBlow, type NightOutcome, resolveNight } from "../../rules/night/fates.ts";
import { sideAt } from "../../rules/result/verdict.ts";
import type { Fate } from "../../rules/state.ts";
import type { Happening } from "../happenings.ts";
import { skillKill } from "./kills.ts";
import { cardName, type Life, lifeOf, valueOfDeath } from "./life.ts";

interface Dawn extends Happening {
  readonly night: NightOutcome;
  /** As they were stored, which a judge may have ruled. */
  readonly deaths: readonly Fate[];
}

function effectsOn({ night }: Dawn, seat: Seat, kind: SkillKind): Effect[] {
  return night.effects.filter(({ skill, seats }) => skill.kind === kind && seats.includes(seat));
}

function toUser(
  dawn: Dawn,
  { act }: Effect,
  worth: number,
  reason: Wording,
  fatal: boolean,
): Life[] {
  return act.seats.flatMap((seat) => {
    return lifeOf("good", dawn, { seat, worth, reason, by: "skill", fatal });
  });
}

/** The good seat's act that moved this blow from a seat of the other side, if one did. */
function moverOf({ night, before }: Dawn, blow: JudgedBlow): Effect | undefined {
  const diversion = night.diversions.findLast(({ skill, named, hit }) => {
    const changesSide = valueOfDeath(before, named) !== valueOfDeath(before, blow.seat);
    return skill === blow.skill && hit === blow.seat && changesSide;
  });
  return night.effects.find(({ skill, act }) => {
    return skill.id === diversion?.by && act.seats.some((seat) => sideAt(before, seat) === "good");
  });
}

function fatalBlow(dawn: Dawn, blow: JudgedBlow): Life[] {
  const worth = valueOfDeath(dawn.before, blow.seat);
  if (worth === 0) return [];
  const { zh, en } = cardName(dawn.before, blow.seat);
  const [guard] = effectsOn(dawn, blow.seat, "guard");
  const isTwiceSaved = guard && effectsOn(dawn, blow.seat, "antidote").length > 0;
  if (blow.cause === "knife" && !blow.pierces && isTwiceSaved) {
    const reason = { zh: `同守同救，奶穿${zh}`, en: `guarded ${en}, who was also saved` };
    return toUser(dawn, guard, worth, reason, true);
  }
  const mover = moverOf(dawn, blow);
  if (mover)
    return toUser(dawn, mover, worth, { zh: `换死${zh}`, en: `swapped ${en} to death` }, true);
  const users = dawn.night.effects.find(({ skill }) => skill.id === blow.skill)?.act.seats ?? [];
  return users.flatMap((user) => skillKill(dawn, user, blow.seat, blow.cause));
}

function wardedBlow(dawn: Dawn, blow: JudgedBlow): Life[] {
  const worth = -valueOfDeath(dawn.before, blow.seat);
  const { zh, en } = cardName(dawn.before, blow.seat);
  const dreams = effectsOn(dawn, blow.seat, "dream");
  if (blow.cause === "poison" && worth !== 0) {
    const reason = { zh: `摄梦替${zh}挡毒`, en: `kept poison from ${en}` };
    return dreams.flatMap((dream) => toUser(dawn, dream, worth, reason, false));
  }
  if (blow.cause !== "knife" || worth <= 0 || dawn.deaths.length > 0) return [];
  return [...effectsOn(dawn, blow.seat, "guard"), ...dreams].flatMap((ward) => {
    const verb = ward.skill.kind === "guard" ? "守" : "摄";
    const reason = { zh: `${verb}${zh}，平安夜`, en: `saved ${en} for a peaceful night` };
    return toUser(dawn, ward, 1, reason, false);
  });
}

/** The seat that dreams dies with its dreamer, and by no blow. */
function sharedDeath(dawn: Dawn, { seat, cause }: Fate): Life[] {
  const isStruck = dawn.night.blows.some((blow) => blow.seat === seat && blow.cause === cause);
  if (cause !== "dream" || isStruck) return [];
  const users = effectsOn(dawn, seat, "dream").flatMap(({ act }) => act.seats);
  return users.flatMap((user) => skillKill(dawn, user, seat, cause));
}

export function nightLives(happening: Happening): Life[] {
  const { fact, before } = happening;
  if (fact.type !== "day-broke") return [];
  const deaths = [...fact.doomed, ...(fact.delayed ?? [])];
  const dawn: Dawn = { ...happening, night: resolveNight(before), deaths };
  const ofBlows = dawn.night.blows.flatMap((blow) => {
    const dies = deaths.some(({ seat }) => seat === blow.seat);
    if (blow.wardedBy === null) return dies ? fatalBlow(dawn, blow) : [];
    return blow.wardedBy === "immune" || dies ? [] : wardedBlow(dawn, blow);
  });
  return [...ofBlows, ...deaths.flatMap((fate) => sharedDeath(dawn, fate))];
}
