import type { Seat } from "../../../../engine/contract.ts";
import type { ShownExile } from "../../roles/role.ts";
import { isBlockedByDay, rolesAt, rolesHaving, survives } from "../abilities.ts";
import { dieByDay, reveal, startAftermath, stay, takeBadge } from "../death.ts";
import type { Play } from "../play.ts";
import { speechesOn, type Voting } from "../stage.ts";
import type { NoExileReason, State } from "../state.ts";
import { voters } from "./electorate.ts";

function mannerOf(state: State, seat: Seat): { manner: ShownExile; role: string } | undefined {
  const [own] = rolesAt(state, seat);
  if (own && survives(state, { seat, cause: "exile", time: "day" }))
    return { manner: "stays", role: own.id };
  if (isBlockedByDay(state, seat)) return undefined;
  for (const role of rolesAt(state, seat)) {
    const manner = role.whenExiled?.(state, seat);
    if (manner) return { manner, role: role.id };
  }
  return undefined;
}

export function exile(play: Play, seat: Seat): void {
  const { state } = play;
  const shown = mannerOf(state, seat);
  if (shown?.manner === "flips") {
    play.add({ type: "flipped", seat, role: shown.role });
    if (state.sheriff === seat && state.rules.flippedBadge === "lost") takeBadge(play, null);
  } else if (shown?.manner === "stays" || shown?.manner === "lingers") {
    stay(play, seat, shown.manner === "lingers");
  } else {
    dieByDay(play, [seat], "exile");
    if (shown) reveal(play, seat);
  }
  play.moveOn({ name: "dusk" });
  startAftermath(play);
}

/** A vote's result passes through last night's redirections. */
export function exileByVote(play: Play, voted: Seat): void {
  let seat = voted;
  for (const role of rolesHaving(play.state, "movesExile")) {
    const hit = role.movesExile?.(play.state, seat) ?? null;
    if (hit === null) continue;
    play.add({ type: "exile-moved", named: seat, hit, by: role.id });
    seat = hit;
  }
  exile(play, seat);
}

export function exileNobody(play: Play, why: NoExileReason): void {
  play.add({ type: "no-exile", why });
  play.moveOn({ name: "dusk" });
}

export function countExile(play: Play, voting: Voting, leaders: readonly Seat[]): void {
  const [first, second] = leaders;
  const runoffVoters = voters(play.state, { ...voting, tied: leaders });
  if (first === undefined) exileNobody(play, "abstained");
  else if (second === undefined) exileByVote(play, first);
  else if (voting.tied || runoffVoters.length === 0) exileNobody(play, "tie");
  else {
    play.add({ type: "tied", seats: leaders });
    play.moveOn(speechesOn("exile-runoff", leaders));
  }
}
