import { refusal } from "../../../../engine/refusal.ts";
import { fault, faultAt } from "../../../../exchange/fault.ts";
import { roleAt } from "../../roles/index.ts";
import { roleWith } from "../../rules/abilities.ts";
import { declarerFault } from "../../rules/day/declarations.ts";
import { allSeats } from "../../rules/seats.ts";
import { daySkillOf } from "../../rules/skills/index.ts";
import type { Voting } from "../../rules/stage.ts";
import type { State } from "../../rules/state.ts";
import type { RoundChecklist, SheetGap, SheetMove } from "./checklist.ts";
import { declaration } from "./day-skills.ts";
import { endOfSpeeches, type VoteRuling, voteMove } from "./votes.ts";

const noDay = refusal(
  "day-missing",
  "The match goes on, so this round needs its day: ballots, an explosion or a ruling.",
  "对局还在继续，这一轮缺少白天的记录：票型、自爆或裁定。",
);

/** Every ruling in a log has a reason, and a sheet's day may give none. */
const unexplained = "—";

/** The seats that the day's ruling puts out before its vote, or at dusk after it. */
export function putOutMove({ stage }: State, checklist: RoundChecklist): SheetMove | null {
  const when = stage.name === "dusk" ? "after" : "before";
  const { [when]: seats = [], reason = unexplained } = checklist.round.day?.ruling ?? {};
  const key = `day.ruling.${when}`;
  if (!checklist.take(key)) return null;
  return { command: { type: "put-out", seats, reason: { text: reason } }, key };
}

function duelMove(state: State, checklist: RoundChecklist): SheetMove | null {
  const key = "day.duel";
  const target = checklist.round.day?.duel;
  if (!target || !checklist.take(key)) return null;
  const seat = allSeats(state).find(
    (each) => roleWith(state, each, "duels") ?? roleAt(state, each)?.duels,
  );
  if (seat) return { command: { type: "duel", seat, target }, key };
  const en = "No seat on this board has a duel.";
  const zh = "本局没有人能发起决斗。";
  throw fault(checklist.pathOf(key), "not-on-board", en, zh);
}

function ruledExile({ round }: RoundChecklist): VoteRuling | undefined {
  const { ballots = [], ruling } = round.day ?? {};
  if (!ruling || (ruling.exiled === undefined && ballots.length > 0)) return undefined;
  const { exiled = null, reason = unexplained } = ruling;
  return { seat: exiled, reason, key: "day.ruling.exiled" };
}

function dqMove(checklist: RoundChecklist): SheetMove | null {
  const key = "day.dq";
  const seats = checklist.round.day?.dq;
  return seats && checklist.take(key) ? { command: { type: "disqualify", seats }, key } : null;
}

function callPkMove({ sheriff }: State, checklist: RoundChecklist): SheetMove | null {
  const key = "day.callsPk";
  if (!checklist.take(key)) return null;
  if (sheriff !== null) return { command: { type: "call-pk" }, key };
  throw fault(
    checklist.pathOf(key),
    "no-sheriff",
    "Nobody is sheriff at this vote.",
    "这次投票时没有警长。",
  );
}

/** What a day's keys put before the end of its speeches, in the order in which they are played. */
function speechesMove(state: State, checklist: RoundChecklist): SheetMove | null {
  const { debate, explode, ballots = [] } = checklist.round.day ?? {};
  const putOut = dqMove(checklist) ?? putOutMove(state, checklist);
  if (putOut) return putOut;
  if (debate && checklist.take("day.debate")) {
    const command = declaration(
      state,
      checklist,
      { sheetKey: "debate", moment: "speeches" },
      debate.seat,
    );
    return { command, key: "day.debate" };
  }
  const duel = duelMove(state, checklist);
  if (duel) return duel;
  // The sheriff's call is played at the vote, unless an explosion leaves none.
  const called = explode && ballots.length === 0 ? callPkMove(state, checklist) : null;
  return called ?? showingMove(state, checklist);
}

/** The card that is shown in the speeches, for an accusation after them. */
function showingMove(state: State, checklist: RoundChecklist): SheetMove | null {
  if (!checklist.has("day.accuse")) return null;
  const command = declaration(state, checklist, { sheetKey: "accuse", moment: "speeches" });
  const isShown = state.declarations.some(
    ({ skill, round }) => skill === command.skill && round === state.round,
  );
  return isShown ? null : { command, key: "day.accuse" };
}

const voiding = { sheetKey: "voided", moment: "ballots" } as const;

function exileVoteMove(
  state: State,
  checklist: RoundChecklist,
  voting: Voting,
): SheetMove | SheetGap {
  const called = callPkMove(state, checklist);
  if (called) return called;
  const ballots = checklist.round.day?.voided;
  if (!ballots || !checklist.has("day.voided"))
    return voteMove(state, checklist, voting, ruledExile(checklist));
  const { skill, seat } = declaration(state, checklist, voiding);
  const unable = declarerFault(state, daySkillOf(skill), seat);
  if (unable) throw faultAt(checklist.pathOf("day.voided"), unable);
  return { command: { type: "vote", ballots }, key: "day.voided" };
}

const noAccusation = refusal(
  "accusation-missing",
  "A card was shown today, and its accusation is missing.",
  "今天有人翻牌，缺少指认的座位。",
);

export function dayMove(state: State, checklist: RoundChecklist): SheetMove | SheetGap | null {
  const { stage } = state;
  const { day } = checklist.round;
  // After an explosion in the election there are no speeches for a DQ to come before.
  if (stage.name === "dusk") return dqMove(checklist) ?? putOutMove(state, checklist);
  if (!day) return { key: "day", lacks: noDay, mayEnd: true };
  switch (stage.name) {
    case "speeches":
      if (stage.topic === "revote") return { command: { type: "close-speeches" }, key: "day" };
      return speechesMove(state, checklist) ?? endOfSpeeches(state, checklist, "day", stage);
    case "vote":
      return exileVoteMove(state, checklist, stage);
    case "ballots":
      if (!checklist.take("day.voided")) return { command: { type: "pass" }, key: "day" };
      return { command: declaration(state, checklist, voiding), key: "day.voided" };
    case "accusation": {
      const key = "day.accuse";
      if (!day.accuse || !checklist.take(key)) return { key, lacks: noAccusation, mayEnd: false };
      return {
        command: declaration(
          state,
          checklist,
          { sheetKey: "accuse", moment: "accusation" },
          day.accuse,
        ),
        key,
      };
    }
    default:
      return null;
  }
}
