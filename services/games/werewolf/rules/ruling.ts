import { type Refusal, refusal } from "../../../engine/refusal.ts";
import type { CommandOf } from "./commands.ts";
import { awaitingSkills, dieByDay, startAftermath } from "./death.ts";
import type { Play } from "./play.ts";
import { unlessEach, unlessEnfranchised, unlessLiving, unlessSeat } from "./refusals.ts";
import { end } from "./result/verdict.ts";

const nobodyNamed = refusal("nobody-named", "Name the seats to put out.", "请选择要判出局的玩家。");

const badgeStays = refusal("badge-stays", "The badge is there already.", "警徽没有变动。");

const winnersNeeded = refusal(
  "winners-needed",
  "When a third side wins, list the seats that won.",
  "第三方获胜时，请选出获胜的座位。",
);

const winnersImplied = refusal(
  "winners-implied",
  "Winners are listed only when a third side wins.",
  "只有第三方获胜时才需要列出获胜的座位。",
);

export function putOut(play: Play, { seats, reason }: CommandOf<"put-out">): Refusal | null {
  const { state } = play;
  const fault = seats.length === 0 ? nobodyNamed : unlessEach(state, seats, unlessLiving);
  if (fault) return fault;
  play.add({ type: "ruled", subject: "put-out", reason });
  dieByDay(play, seats, "ruling");
  startAftermath(play, awaitingSkills(state));
  return null;
}

export function moveBadge(play: Play, { to, reason }: CommandOf<"move-badge">): Refusal | null {
  const from = play.state.sheriff;
  if (to === from) return badgeStays;
  const fault = to === null ? null : unlessEnfranchised(play.state, to);
  if (fault) return fault;
  play.add({ type: "ruled", subject: "badge", reason });
  play.add({ type: "badge-moved", handover: { from, to, ruled: true } });
  return null;
}

export function callResult(play: Play, command: CommandOf<"call-result">): Refusal | null {
  const { winner, winners = [], reason } = command;
  if (winner === "other" && winners.length === 0) return winnersNeeded;
  if (winner !== "other" && winners.length > 0) return winnersImplied;
  const fault = unlessEach(play.state, winners, unlessSeat);
  if (fault) return fault;
  end(play, { winner, others: winners }, reason);
  return null;
}
