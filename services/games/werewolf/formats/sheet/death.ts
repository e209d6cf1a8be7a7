import type { Seat } from "../../../../engine/contract.ts";
import { refusal } from "../../../../engine/refusal.ts";
import { deathOf } from "../../rules/seats.ts";
import type { Interlude } from "../../rules/stage.ts";
import type { State } from "../../rules/state.ts";
import type { RoundChecklist, SheetGap, SheetMove } from "./checklist.ts";
import { putOutMove } from "./day.ts";

function shotMove(checklist: RoundChecklist, dying: readonly Seat[]): SheetMove {
  const seat = dying.find((each) => checklist.take(`shots.${each}`));
  const target = seat && checklist.round.shots?.[seat];
  if (!seat || !target) return { command: { type: "pass" }, key: "" };
  return { command: { type: "shoot", seat, target }, key: "shots" };
}

/**
 * The badge of a sheriff who is disqualified at night is passed at dawn. A table may have passed it
 * at once, to a seat that then died and passed it on.
 */
function heirOf(state: State, checklist: RoundChecklist, holder: Seat): Seat | null {
  const { badge = {}, night } = checklist.round;
  const heir = badge[holder] ?? null;
  if (heir === null || !night.dq?.includes(holder) || night.dq.includes(heir)) return heir;
  const hasDied = deathOf(state, heir)?.round === state.round;
  return hasDied && checklist.take(`badge.${heir}`) ? (badge[heir] ?? null) : heir;
}

function badgeMove(state: State, checklist: RoundChecklist, holder: Seat): SheetMove | SheetGap {
  if (checklist.take(`badge.${holder}`)) {
    return { command: { type: "pass-badge", to: heirOf(state, checklist, holder) }, key: "badge" };
  }
  // Judges do not write that a disqualified sheriff's badge is torn.
  if (state.disqualified.includes(holder))
    return { command: { type: "pass-badge", to: null }, key: "badge" };
  const lacks = refusal(
    "badge-missing",
    `The sheriff, seat ${holder}, must give up the badge: say who gets it, or null if it is torn.`,
    `警长${holder}号须交出警徽：请写移交给谁，撕掉则写 null。`,
  );
  // A ruling that is still to come may end the match, and then no badge is passed.
  const mayEnd = state.stage.name === "speeches" && !checklist.round.day;
  return putOutMove(state, checklist) ?? { key: "badge", lacks, mayEnd };
}

/** A badge that moved by rule needs no entry, but one that says the same is no fault. */
export function takeForcedHandovers(
  { handovers, round, flipped }: State,
  checklist: RoundChecklist,
): void {
  for (const { from, to, forced } of handovers.filter((handover) => handover.round === round)) {
    if (!forced || from === null || flipped.includes(from)) continue;
    if (checklist.round.badge?.[from] === to) checklist.take(`badge.${from}`);
  }
}

const unsettled = refusal("debate-missing", "Say who won the debate.", "请写明辩论的结果。");

/** What follows a death: shots, the badge, last words. */
export function interludeMove(
  state: State,
  checklist: RoundChecklist,
  interlude: Interlude,
): SheetMove | SheetGap {
  if (interlude.name === "aftermath") return shotMove(checklist, interlude.seats);
  if (interlude.name === "badge") return badgeMove(state, checklist, interlude.holder);
  if (interlude.name === "debate-vote") {
    const { debate } = checklist.round.day ?? {};
    if (debate) return { command: { type: "settle-debate", won: debate.won }, key: "day.debate" };
    return { key: "day.debate", lacks: unsettled, mayEnd: false };
  }
  return { command: { type: "close-speeches" }, key: "" };
}
