import type { Seat } from "../../../../engine/contract.ts";
import { refusal } from "../../../../engine/refusal.ts";
import type { Interlude } from "../../rules/stage.ts";
import type { State } from "../../rules/state.ts";
import { putOutMove } from "./day.ts";
import type { Gap, Move, Page } from "./page.ts";

function shotMove(page: Page, dying: readonly Seat[]): Move {
  const seat = dying.find((each) => page.take(`shots.${each}`));
  const target = seat && page.round.shots?.[seat];
  if (!seat || !target) return { command: { type: "pass" }, key: "" };
  return { command: { type: "shoot", seat, target }, key: "shots" };
}

function badgeMove(state: State, page: Page, holder: Seat): Move | Gap {
  if (page.take(`badge.${holder}`)) {
    return {
      command: { type: "pass-badge", to: page.round.badge?.[holder] ?? null },
      key: "badge",
    };
  }
  const lacks = refusal(
    "badge-missing",
    `The sheriff, seat ${holder}, must give up the badge: say who gets it, or null if it is torn.`,
    `警长${holder}号须交出警徽：请写移交给谁，撕掉则写 null。`,
  );
  // A ruling that is still to come may end the match, and then no badge is passed.
  const mayEnd = state.stage.name === "speeches" && !page.round.day;
  return putOutMove(state, page) ?? { key: "badge", lacks, mayEnd };
}

/** What follows a death: shots, the badge, last words. */
export function interludeMove(state: State, page: Page, interlude: Interlude): Move | Gap {
  if (interlude.name === "aftermath") return shotMove(page, interlude.seats);
  if (interlude.name === "badge") return badgeMove(state, page, interlude.holder);
  return { command: { type: "close-speeches" }, key: "" };
}
