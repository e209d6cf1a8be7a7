import { reason, table } from "../games/werewolf/support/match.ts";

// What random play seldom comes to.

const called = { type: "call-result", winner: "good", reason } as const;

export const accusedWolf = table("WWW phantom-king VVVV detective witch police-dog guard", {
  sheriff: false,
})
  .night()
  .do({ type: "order", first: 1, direction: "up" })
  .do({ type: "declare", skill: "investigate", seat: 9 })
  .do({ type: "close-speeches" })
  .do({ type: "declare", skill: "accuse", seat: 9, target: 1 })
  .do(called);

export const badgeToCupid = table("WW VVV cupid seer")
  .night({ lovers: [1, 3] })
  .elect(4)
  .exile(4)
  .until("badge")
  .do({ type: "pass-badge", to: 6 })
  .do({ ...called, winner: "other", winners: [1, 3, 6] });
