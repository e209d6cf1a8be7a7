import type { Db } from "../../../../db/connection.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { addMatch, type Played } from "../../../support/matches.ts";
import { guarded, type Match, reason, standard, table } from "./match.ts";

// Four short matches. Wolves sit at 1 to 4, villagers at 5 to 8, the seer at 9, the witch at 10,
// the hunter at 11, and the idiot or the guard at 12.

const concede = (match: Match, winner: "wolves" | "good") =>
  match.do({ type: "call-result", winner, reason });

/** The seer wins the badge and passes it to the witch. She saves him, then poisons a wolf. */
export const seersBadge = table(standard)
  .night({ kill: 9, save: true })
  .stand(1, 5, 9)
  .do({ type: "withdraw", seat: 5 })
  .vote({ 2: 1, 6: 9, 7: 9 })
  .exile(1)
  .night({ kill: 9, poison: 2 })
  .until("badge")
  .do({ type: "pass-badge", to: 10 })
  .exile(3)
  .night({ kill: 5 })
  .exile(4);

/** A wolf wins the badge in a runoff and tears it. The witch poisons a villager on night 1. */
export const wolfsBadge = concede(
  table(standard)
    .night({ kill: 5, poison: 6 })
    .stand(1, 9)
    .vote({ 2: 1, 7: 9 })
    .vote({ 2: 1, 3: 1, 7: 9 })
    .vote({ 7: 1, 8: 1, 9: 1, 10: 1, 11: 7, 2: 9 })
    .until("badge")
    .do({ type: "pass-badge", to: null }),
  "wolves",
);

/** Two ties lose the badge. The antidote goes to a wolf who knifed himself. */
export const lostBadge = concede(
  table(guarded)
    .night({ kill: 1, save: true })
    .stand(2, 9)
    .vote({ 3: 2, 5: 9 })
    .vote({ 3: 2, 5: 9 })
    .exile(9),
  "wolves",
);

/** Six seats, with no sheriff and no witch. The good exile both wolves. */
export const smallTable = table("WW VV seer guard", { sheriff: false })
  .night()
  .exile(1)
  .night()
  .exile(2);

/** 小林 sits at `seat`, and Ann at the seat before. Nobody else is named. */
function seating(seat: number): (string | null)[] {
  return [...Array(seat - 2).fill(null), "Ann", "小林"];
}

export function addPlayed(
  db: Db,
  home: { club: { id: string }; judge: { account: { id: string } } },
  match: Match,
  details: Partial<Played> = {},
): Promise<string> {
  const played = { game: werewolf, judge: home.judge.account, commands: match.commands };
  return addMatch(db, home.club, { ...played, ...details });
}

/** The four, in the order above, and two that must count nowhere. Gives their ids. */
export async function addSeason(db: Db, home: Parameters<typeof addPlayed>[1]) {
  const add = (match: Match, title: string, seat: number, details: Partial<Played>) =>
    addPlayed(db, home, match, { title, players: seating(seat), ...details });
  return {
    seersBadge: await add(seersBadge, "Seer's badge", 10, { playedOn: "2026-03-06" }),
    wolfsBadge: await add(wolfsBadge, "Wolf's badge", 11, { playedOn: "2026-03-13" }),
    lostBadge: await add(lostBadge, "Lost badge", 2, { playedOn: "2026-04-03", kind: "friendly" }),
    smallTable: await add(smallTable, "Small table", 5, { playedOn: null }),
    void: await add(seersBadge, "Void", 10, { kind: "void" }),
    running: await add(table(standard).night({ kill: 5, poison: 1 }).elect(9), "Running", 10, {}),
  };
}
