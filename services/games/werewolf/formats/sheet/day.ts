import { refusal } from "../../../../engine/refusal.ts";
import { fault } from "../../../../exchange/fault.ts";
import { roleAt } from "../../roles/index.ts";
import { allSeats } from "../../rules/seats.ts";
import type { Speeches, Voting } from "../../rules/stage.ts";
import type { State } from "../../rules/state.ts";
import type { Gap, Move, Page } from "./page.ts";
import { endOfSpeeches, type VoteRuling, voteMove } from "./votes.ts";

const noDay = refusal(
  "day-missing",
  "The match goes on, so this round needs its day: ballots, an explosion or a ruling.",
  "对局还在继续，这一轮缺少白天的记录：票型、自爆或裁定。",
);

/** Every ruling in a log has a reason, and a sheet's day may give none. */
const unexplained = "—";

/** The seats that the day's ruling puts out before its vote, or at dusk after it. */
export function putOutMove({ stage }: State, page: Page): Move | null {
  const when = stage.name === "dusk" ? "after" : "before";
  const { [when]: seats = [], reason = unexplained } = page.round.day?.ruling ?? {};
  const key = `day.ruling.${when}`;
  if (!page.take(key)) return null;
  return { command: { type: "put-out", seats, reason: { text: reason } }, key };
}

function duelMove(state: State, page: Page): Move | null {
  const key = "day.duel";
  const target = page.round.day?.duel;
  if (!target || !page.take(key)) return null;
  const seat = allSeats(state).find((each) => roleAt(state, each)?.duels);
  if (seat) return { command: { type: "duel", seat, target }, key };
  throw fault(
    page.pathOf(key),
    "not-on-board",
    "This board has no knight.",
    "本局板子里没有骑士。",
  );
}

function ruledExile({ round }: Page): VoteRuling | undefined {
  const { ballots = [], ruling } = round.day ?? {};
  if (!ruling || (ruling.exiled === undefined && ballots.length > 0)) return undefined;
  const { exiled = null, reason = unexplained } = ruling;
  return { seat: exiled, reason, key: "day.ruling.exiled" };
}

export function dayMove(state: State, page: Page, stage: Speeches | Voting): Move | Gap {
  if (!page.round.day) return { key: "day", lacks: noDay, mayEnd: true };
  if (stage.name === "vote") return voteMove(state, page, stage, ruledExile(page));
  return (
    putOutMove(state, page) ?? duelMove(state, page) ?? endOfSpeeches(state, page, "day", stage)
  );
}
