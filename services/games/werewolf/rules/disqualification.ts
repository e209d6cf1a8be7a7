import { type Refusal, refusal } from "../../../engine/refusal.ts";
import type { CommandOf } from "./commands.ts";
import { awaitingSkills, dieByDay, startAftermath, takeBadge } from "./death.ts";
import type { Play } from "./play.ts";
import { unlessActive, unlessEach } from "./refusals.ts";
import { endIfDecided } from "./result/verdict.ts";
import { inOrder, isWolf } from "./seats.ts";
import { isNight } from "./stage.ts";

const nobodyNamed = refusal(
  "nobody-named",
  "Name the seats to disqualify.",
  "请选择要判违规出局的玩家。",
);

/** DQ. The seat leaves, or by the house rule a good one stays as a zombie (僵尸牌). */
export function disqualify(play: Play, { seats }: CommandOf<"disqualify">): Refusal | null {
  const { state } = play;
  const fault = seats.length === 0 ? nobodyNamed : unlessEach(state, seats, unlessActive);
  if (fault) return fault;
  const leaving = seats.filter(
    (seat) => state.rules.disqualified === "leaves" || isWolf(state, seat),
  );
  // The deaths come first, since one that is linked needs the skill that a DQ takes away.
  dieByDay(play, leaving, "dq");
  for (const seat of inOrder(seats)) {
    const stays = !leaving.includes(seat);
    play.add({ type: "disqualified", seat, stays });
    if (stays && state.sheriff === seat) takeBadge(play, null);
  }
  // At night the calls go on, and a badge is passed at dawn.
  if (isNight(state)) endIfDecided(play);
  else startAftermath(play, awaitingSkills(state));
  return null;
}
