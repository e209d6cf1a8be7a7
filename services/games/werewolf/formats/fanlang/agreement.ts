import type { Seat } from "../../../../engine/contract.ts";
import type { Wording } from "../../../../engine/wording.ts";
import type { Rejection } from "../../../../errors/rejection.ts";
import { fault } from "../../../../exchange/fault.ts";
import { allSeats, deathOf, inOrder } from "../../rules/seats.ts";
import { targetOn } from "../../rules/skills/uses.ts";
import type { Cause, State } from "../../rules/state.ts";
import { causeNames, victories } from "../../words/names.ts";
import { seatList } from "../../words/seats.ts";
import type { FanLangRound, FanLangSummary } from "./schema.ts";

// The platform's own outcomes, held against those that our rules give.

const finalCauses: Readonly<Record<FanLangSummary["final"][string], Cause | undefined>> = {
  in_game: undefined,
  killed: "knife",
  poisoned: "poison",
  exiled: "exile",
  suicide: "explode",
};

function disagreement(key: string, theirs: Wording, ours: Wording): Rejection {
  const en = `The file says “${theirs.en}”, but its choices give “${ours.en}”.`;
  const zh = `文件里写的是“${theirs.zh}”，但按其中的操作应是“${ours.zh}”。`;
  return fault(`game_state.${key}`, "fanlang-disagrees", en, zh);
}

function checkSeats(key: string, theirs: readonly Seat[], ours: readonly Seat[]): void {
  const named = (seats: readonly Seat[]): Wording => {
    return seats.length > 0 ? seatList(inOrder(seats)) : { en: "nobody", zh: "无人" };
  };
  if (named(theirs).en !== named(ours).en) throw disagreement(key, named(theirs), named(ours));
}

export function checkRound(state: State, { night, daytime }: FanLangRound, day: number): void {
  const deaths = state.deaths.filter(({ round }) => round === day);
  const { "Death Message": announced } = night;
  const { "Voting Result": result } = daytime;
  const overnight = deaths.filter(({ time }) => time === "night").map(({ seat }) => seat);
  const exiled = deaths.filter(({ cause }) => cause === "exile").map(({ seat }) => seat);
  if (announced) checkSeats(`Day ${day} Night.Death Message`, announced, overnight);
  if (result === undefined) return;
  checkSeats(`Day ${day} Daytime.Voting Result`, result ? [result] : [], exiled);
}

function checkFinal(state: State, seat: Seat, { final }: FanLangSummary): void {
  const death = deathOf(state, seat);
  const cause = finalCauses[final[seat] ?? "in_game"];
  if (cause === death?.cause) return;
  // Knifed and poisoned in one night, a seat may fairly be listed as either.
  const alsoKnifed = death?.cause === "poison" && targetOn(state, "knife", death.round) === seat;
  if (alsoKnifed && cause === "knife") return;
  const named = (each?: Cause): Wording => (each ? causeNames[each] : { en: "alive", zh: "存活" });
  throw disagreement(`final.${seat}`, named(cause), named(death?.cause));
}

export function checkEnding(state: State, summary: FanLangSummary): void {
  for (const seat of allSeats(state)) checkFinal(state, seat, summary);
  const theirs = summary["Game Result"] === "Werewolves Win" ? "wolves" : "good";
  const ours = state.ending?.winner;
  if (ours === theirs) return;
  const named = ours ? victories[ours] : { en: "no winner yet", zh: "胜负未分" };
  throw disagreement("Game Result", victories[theirs], named);
}
