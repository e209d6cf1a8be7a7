import type { Seat } from "../../../../engine/contract.ts";
import { roleAt } from "../../roles/index.ts";
import { dieByDay, startAftermath } from "../death.ts";
import type { Play } from "../play.ts";
import { speechesOn, type Voting } from "../stage.ts";
import type { NoExileReason } from "../state.ts";
import { voters } from "./electorate.ts";

export function exile(play: Play, seat: Seat): void {
  const { state } = play;
  const role = roleAt(state, seat);
  if (role?.flips?.(state.rules) && !state.flipped.includes(seat)) {
    play.add({ type: "flipped", seat, role: role.id });
  } else {
    dieByDay(play, [seat], "exile");
  }
  play.moveOn({ name: "dusk" });
  startAftermath(play);
}

export function exileNobody(play: Play, why: NoExileReason): void {
  play.add({ type: "no-exile", why });
  play.moveOn({ name: "dusk" });
}

export function countExile(play: Play, voting: Voting, leaders: readonly Seat[]): void {
  const [first, second] = leaders;
  const runoffVoters = voters(play.state, { ...voting, tied: leaders });
  if (first === undefined) exileNobody(play, "abstained");
  else if (second === undefined) exile(play, first);
  else if (voting.tied || runoffVoters.length === 0) exileNobody(play, "tie");
  else {
    play.add({ type: "tied", seats: leaders });
    play.moveOn(speechesOn("exile-runoff", leaders));
  }
}
