import type { Seat } from "../../../../engine/contract.ts";
import type { Refusal } from "../../../../engine/refusal.ts";
import { blockedSeats, holds, rolesHaving } from "../abilities.ts";
import type { CommandOf } from "../commands.ts";
import { startAftermath } from "../death.ts";
import type { Play } from "../play.ts";
import { unlessEach, unlessLiving } from "../refusals.ts";
import { endIfDecided } from "../result/verdict.ts";
import { inOrder, living } from "../seats.ts";
import { speechesOn } from "../stage.ts";
import type { Fate, Notice, State } from "../state.ts";
import { announceNight } from "./announcement.ts";
import { lingeringFates, type NightOutcome, resolveNight } from "./fates.ts";

/** A ruled death keeps its cause, and its delay, where the rules alone would have given it. */
function ruled(night: NightOutcome, named: readonly Seat[]): NightOutcome {
  const delayed = night.delayed.filter(({ seat }) => named.includes(seat));
  const seats = new Set([...named, ...lingeringFates(night.state).map(({ seat }) => seat)]);
  const fates = inOrder([...seats]).flatMap((seat): Fate[] => {
    if (delayed.some((fate) => fate.seat === seat)) return [];
    return [night.fates.find((fate) => fate.seat === seat) ?? { seat, cause: "ruling" }];
  });
  return { ...night, fates, delayed };
}

function noticesOf(state: State, dead: readonly Seat[]): Notice[] {
  return rolesHaving(state, "notice").flatMap(({ id, notice }) => {
    if (!notice) return [];
    const holder = living(state).find((seat) => {
      const isAble = !blockedSeats(state).includes(seat) && !state.statuses[seat]?.powerless;
      return isAble && holds(state, seat, id);
    });
    return { role: id, ...notice.of(state, holder, dead) };
  });
}

/** Announces the night's deaths, which an election keeps waiting, and turns to the speeches. */
export function openDay(play: Play): void {
  announceNight(play);
  play.moveOn(speechesOn("day"));
  startAftermath(play);
}

export function dawn(play: Play, { ruling }: CommandOf<"dawn">): Refusal | null {
  const { state } = play;
  const fault = ruling ? unlessEach(state, ruling.deaths, unlessLiving) : null;
  if (fault) return fault;
  if (ruling) play.add({ type: "ruled", subject: "night", reason: ruling.reason });
  const byRule = resolveNight(state);
  const { fates, delayed, diversions } = ruling ? ruled(byRule, ruling.deaths) : byRule;
  const dead = fates.map(({ seat }) => seat);
  const notices = noticesOf(byRule.state, dead);
  play.add({
    type: "day-broke",
    doomed: fates,
    ...(delayed.length > 0 && { delayed }),
    ...(diversions.length > 0 && { diversions }),
    ...(notices.length > 0 && { notices }),
  });
  if (endIfDecided(play)) return null;

  if (!state.rules.sheriff || state.election.status === "closed") openDay(play);
  else play.moveOn(state.election.status === "due" ? { name: "stand" } : speechesOn("election"));
  return null;
}
