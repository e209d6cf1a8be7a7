import { reason, standard, table } from "../games/werewolf/support/match.ts";

/** Wolf 1 knifes himself, claims seer and wins the badge. The hunter is exiled, and shoots wolf 2. */
export const contested = table(standard)
  .night({ kill: 1, save: true, check: 2 })
  .stand(1, 9)
  .do({ type: "claim", claim: { kind: "role", seat: 1, role: "seer" } })
  .do({ type: "claim", claim: { kind: "check", seat: 9, target: 2, finding: "wolf" } })
  .vote({ 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 9 })
  .until("speeches")
  .do({ type: "claim", claim: { kind: "side", seat: 6, target: 9 } })
  .exile(11)
  .do({ type: "shoot", seat: 11, target: 2 })
  .night({ poison: 8, check: 7 })
  .until("speeches")
  .do({ type: "explode", seat: 3 })
  .do({ type: "call-result", winner: "good", reason });
