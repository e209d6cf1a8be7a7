import type { Seat } from "../../../../engine/contract.ts";
import { resolveNight } from "../../rules/night/fates.ts";
import { seerClaimants } from "../../rules/result/seer-claims.ts";
import { active, cardOf, groupAt, isLastWolf, isWolf } from "../../rules/seats.ts";
import { targetOn } from "../../rules/skills/uses.ts";
import type { State } from "../../rules/state.ts";
import type { Happening } from "../happenings.ts";
import { hasShield, type Life, lifeOf } from "./life.ts";

const played = { by: "play", fatal: false } as const;

function firstOfEachSeat(lives: readonly Life[]): Life[] {
  return lives.filter((life) => lives.find(({ seat }) => seat === life.seat) === life);
}

function posesAsGod(state: State, seat: Seat): boolean {
  const said = state.claims.findLast((claim) => claim.seat === seat && claim.kind === "role");
  if (said?.kind === "role") return cardOf(state, said.role)?.group === "god";
  return seerClaimants(state).includes(seat);
}

/** 挡刀. */
function drawnKnife(happening: Happening): Life[] {
  const { fact, before } = happening;
  const seat = fact.type === "day-broke" ? targetOn(before, "knife", before.round) : null;
  if (seat === null || groupAt(before, seat) !== "villager" || !posesAsGod(before, seat)) return [];
  const reason = { zh: "平民穿神衣挡刀", en: "claimed to be a god, and drew the knife" };
  return lifeOf("good", happening, { ...played, seat, worth: 1, reason });
}

/** The seats that something failed to put out. */
function sparedIn({ fact, before }: Happening): Seat[] {
  if (fact.type === "stayed") return [fact.seat];
  if (fact.type === "shot" || fact.type === "duelled") return [fact.target];
  if (fact.type !== "day-broke") return [];
  return resolveNight(before).blows.flatMap((blow) => (blow.wardedBy === null ? [] : blow.seat));
}

function shieldSave(happening: Happening): Life[] {
  const reason = { zh: "顶盾躲过一劫", en: "was saved by his shield" };
  return sparedIn(happening)
    .filter((seat) => hasShield(happening.before, seat))
    .flatMap((seat) => lifeOf("wolves", happening, { ...played, seat, worth: 0.5, reason }));
}

/** A good win that the judge called with wolves still in play is their concession (交牌). */
function surrender(happenings: readonly Happening[], last: State): Life[] {
  const end = happenings.at(-1);
  if (!end || last.ending?.winner !== "good") return [];
  const exploded = happenings.some(({ fact, before }) => {
    const fates = fact.type === "died" ? fact.fates : [];
    return fates.some(({ seat, cause }) => cause === "explode" && isLastWolf(before, seat));
  });
  const conceded = last.ending.called !== null && active(last).some((seat) => isWolf(last, seat));
  if (!exploded && !conceded) return [];
  const reason = exploded
    ? { zh: "活到最后一狼自爆", en: "alive when the last wolf exploded" }
    : { zh: "活到狼人交牌", en: "alive when the wolves conceded" };
  return active(last).flatMap((seat) => lifeOf("good", end, { ...played, seat, worth: 1, reason }));
}

export function playLives(happenings: readonly Happening[], last: State): Life[] {
  return [
    ...firstOfEachSeat(happenings.flatMap(drawnKnife)),
    ...firstOfEachSeat(happenings.flatMap(shieldSave)),
    ...surrender(happenings, last),
  ];
}
