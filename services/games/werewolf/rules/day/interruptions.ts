import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { roleAt, roleOf } from "../../roles/index.ts";
import { isBlockedByDay, roleWith } from "../abilities.ts";
import type { CommandOf } from "../commands.ts";
import { dieByDay, reveal, startAftermath } from "../death.ts";
import { announceNight } from "../night/announcement.ts";
import type { Play } from "../play.ts";
import { frightened, unlessActive, unlessLiving } from "../refusals.ts";
import { cardAt, isBarred, isWolf } from "../seats.ts";
import { unlessOther } from "../skills/limits.ts";
import { current, type Speeches } from "../stage.ts";
import type { State } from "../state.ts";
import { isElection } from "./election.ts";

/** The speeches in which a wolf may explode. */
export function allowsExplosion({ topic }: Speeches): boolean {
  return topic !== "last-words" && topic !== "revote" && topic !== "debate";
}

export const noExplosionToday = refusal(
  "explosions-barred",
  "A card has been shown that lets no wolf explode today.",
  "今天已有人翻牌，狼人不能自爆。",
);

export function explosionFault(state: State, seat: Seat): Refusal | null {
  const out = unlessLiving(state, seat);
  if (out) return out;
  if (isBarred(state, "explosion")) return noExplosionToday;
  const role = roleAt(state, seat);
  const explodes = state.statuses[seat]?.heir || (role?.explodes && isWolf(state, seat));
  if (explodes) return role?.forbidsExplosion?.(state) ?? null;
  return refusal(
    "cannot-explode",
    `Seat ${seat} is not a wolf who can explode.`,
    `${seat}号不是能自爆的狼人。`,
  );
}

export function takerFault(state: State, seat: Seat): Refusal | null {
  const takes = roleAt(state, seat)?.takes;
  if (takes) return isBlockedByDay(state, seat) ? frightened(seat) : takes.forbids(state, seat);
  return refusal(
    "cannot-take",
    `Seat ${seat} takes nobody along when exploding.`,
    `${seat}号自爆不能带人。`,
  );
}

function takeFault(state: State, seat: Seat, target: Seat): Refusal | null {
  return takerFault(state, seat) ?? unlessLiving(state, target) ?? unlessOther(seat, target);
}

/** 自爆. In the election, a wolf whom the night killed may still do it: he dies of this alone. */
export function explode(
  play: Play,
  speeches: Speeches,
  { seat, take }: CommandOf<"explode">,
): Refusal | null {
  const { state } = play;
  const { election, rules } = state;
  const fault =
    explosionFault(state, seat) ?? (take === undefined ? null : takeFault(state, seat, take));
  const role = cardAt(state, seat)?.role;
  if (fault || role === undefined) return fault;
  dieByDay(play, [seat], "explode");
  if (roleAt(state, seat)?.explodesOpenly) reveal(play, seat);
  if (take !== undefined) {
    play.add({ type: "took", seat, role, target: take });
    // A lover has followed him out already.
    if (!unlessLiving(play.state, take)) dieByDay(play, [take], "taken");
  }
  if (isElection(speeches)) {
    const losesBadge = election.explosions + 1 >= rules.explosionsToLoseBadge;
    play.add(losesBadge ? { type: "no-badge", why: "explosion" } : { type: "election-postponed" });
    announceNight(play);
  }
  play.moveOn({ name: "dusk" });
  startAftermath(play);
  return null;
}

export function duellistFault(state: State, seat: Seat): Refusal | null {
  const out = unlessActive(state, seat);
  if (out) return out;
  if (!roleWith(state, seat, "duels")) {
    return refusal("cannot-duel", `Seat ${seat} cannot duel.`, `${seat}号不能发起决斗。`);
  }
  const day = state.duels.find((fought) => fought.seat === seat)?.round;
  if (day === undefined) return isBlockedByDay(state, seat) ? frightened(seat) : null;
  return refusal(
    "duel-spent",
    `Seat ${seat} duels once, and did so on day ${day}.`,
    `${seat}号已在第${day}天决斗过，不能再决斗。`,
  );
}

/** 决斗. A wolf dies and night falls. Against anyone else the challenger dies, and the day goes on. */
export function duel(play: Play, { seat, target }: CommandOf<"duel">): Refusal | null {
  const { state } = play;
  const fault =
    duellistFault(state, seat) ?? unlessLiving(state, target) ?? unlessOther(seat, target);
  const role = roleWith(state, seat, "duels")?.id;
  if (fault || role === undefined) return fault;
  const wins = isWolf(state, target);
  play.add({ type: "duelled", seat, role, target });
  dieByDay(play, [wins ? target : seat], "duel");
  if (wins) play.moveOn({ name: "dusk" });
  startAftermath(play);
  return null;
}

/** Whether a duel may still come, for all that the whole table knows. */
export function mayBeDuel(state: State): boolean {
  const now = current(state);
  if (now.name !== "speeches" || now.topic !== "day") return false;
  return state.duels.length === 0 && state.board.some((card) => roleOf(card).duels);
}

/** Likewise, an explosion that takes a seat along. */
export function mayBeTake({ board, takes }: State): boolean {
  return board.some((card) => roleOf(card).takes && card.count > takes.length);
}
