import { Hourglass, type LucideIcon, MicOff } from "lucide-react";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import { builtInRole, roleName } from "../../../../services/games/werewolf/roles/index.ts";
import type { SkillId } from "../../../../services/games/werewolf/roles/skill.ts";
import { thirdSides } from "../../../../services/games/werewolf/rules/result/verdict.ts";
import {
  borrowedAt,
  deathOf,
  isBarred,
  unidentified,
} from "../../../../services/games/werewolf/rules/seats.ts";
import { skillOf } from "../../../../services/games/werewolf/rules/skills/index.ts";
import { landedOn } from "../../../../services/games/werewolf/rules/skills/uses.ts";
import { isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import type { Act, InRound, State } from "../../../../services/games/werewolf/rules/state.ts";
import { causeNames } from "../../../../services/games/werewolf/words/names.ts";
import type { Tone } from "../../../shared/ui/tag.tsx";

/** A word on a seat for what it has become. */
export interface SeatTag {
  readonly name: Wording;
  readonly tone?: Tone;
  readonly icon?: LucideIcon;
}

const tags = {
  puppet: { name: { zh: "傀儡", en: "puppet" }, tone: "wolves" },
  convert: { name: { zh: "被转化", en: "convert" }, tone: "wolves" },
  third: { name: { zh: "第三方", en: "third" }, tone: "third" },
  dying: { name: { zh: "发言后出局", en: "dying" }, tone: "danger", icon: Hourglass },
  lingers: { name: { zh: "天亮出局", en: "out at dawn" }, tone: "danger", icon: Hourglass },
  zombie: { name: { zh: "僵尸牌", en: "zombie" }, tone: "warning" },
  silenced: { name: { zh: "禁言", en: "silenced" }, tone: "warning", icon: MicOff },
  voteless: { name: { zh: "禁票", en: "no vote" }, tone: "warning" },
} as const satisfies Record<string, SeatTag>;

/** Only then can more be worked out from a state than its viewer was told. */
export function knowsEveryCard(state: State): boolean {
  return unidentified(state).length === 0;
}

/** Those who have been made a side of their own. */
export function thirdSeats(state: State): readonly Seat[] {
  if (state.ending) return state.ending.thirdSide ?? [];
  return knowsEveryCard(state) ? thirdSides(state).flat() : [];
}

/** What a seat is, beyond its card. */
export function statusTags(state: State, seat: Seat): SeatTag[] {
  const { powerless, heir, card } = state.statuses[seat] ?? {};
  const dealt = card && state.roles[seat];
  const was = dealt && dealt !== card.role ? roleName(dealt) : undefined;
  const borrowed = state.ending ? undefined : borrowedAt(state, seat);
  const held = borrowed && roleName(borrowed.role);
  return [
    powerless && tags.puppet,
    heir && tags.convert,
    thirdSeats(state).includes(seat) && tags.third,
    was && { name: { zh: `原${was.zh}`, en: `was ${was.en.toLowerCase()}` } },
    held && { name: { zh: `持${held.zh}牌`, en: `as ${held.en.toLowerCase()}` } },
  ].flatMap((tag) => tag || []);
}

function stillHolds(state: State, { skill, round }: InRound<Act>): boolean {
  const until = skillOf(skill, state.board).tag?.until;
  if (until === undefined || until === "end") return until === "end";
  return round === state.round && !state.ending && (until === "dusk" || isNight(state));
}

/** The skills that are known to hold on a seat: from their uses, or from who woke with whom. */
function skillsOn(state: State, seat: Seat): SkillId[] {
  const used = state.acts.filter((act) => {
    if (!stillHolds(state, act)) return false;
    if (act.targets?.length === 0) return act.target === seat;
    return landedOn(state, act.skill, act.round).includes(seat);
  });
  const told = state.told.flatMap(({ seat: woken, news }) => {
    if (news.about !== "company") return [];
    const call = builtInRole(news.role)?.parts?.find(({ part }) => part === news.part);
    if (woken === seat) return call?.tags?.woken ?? [];
    return (news.seats.includes(seat) && call?.tags?.company) || [];
  });
  return [...new Set([...used.map(({ skill }) => skill), ...told])];
}

function fateTags(state: State, seat: Seat): SeatTag[] {
  if (deathOf(state, seat)) return [];
  const doom = state.doomed?.find((fate) => fate.seat === seat);
  if (doom) return [{ name: causeNames[doom.cause], tone: "danger", icon: Hourglass }];
  const isTold = state.told.some(({ seat: woken, news, round }) => {
    return woken === seat && round === state.round && news.about === "dying" && news.dying;
  });
  // The judge's ruling at dawn may undo what the seat was told.
  const isDying = knowsEveryCard(state) ? state.delayed.some((fate) => fate.seat === seat) : isTold;
  return isDying ? [tags.dying] : [];
}

/** What only some know. A state holds no more of it than its viewer does. */
export function secretTags(state: State, seat: Seat): SeatTag[] {
  const bySkill = skillsOn(state, seat).flatMap((id): SeatTag[] => {
    const name = skillOf(id, state.board).tag?.name;
    return name ? [{ name, tone: "info" }] : [];
  });
  const all = [...fateTags(state, seat), ...statusTags(state, seat), ...bySkill];
  return all.filter((tag, place) => all.findIndex(({ name }) => name.en === tag.name.en) === place);
}

/** What the whole table knows. */
export function openTags(state: State, seat: Seat): SeatTag[] {
  if (deathOf(state, seat) || state.ending) return [];
  if (state.disqualified.includes(seat)) return [tags.zombie];
  return [
    state.stays.some((stay) => stay.seat === seat && stay.lingers) && tags.lingers,
    (isBarred(state, "words", seat) || isBarred(state, "speech", seat)) && tags.silenced,
    isBarred(state, "ballot", seat) && tags.voteless,
  ].flatMap((tag) => tag || []);
}
