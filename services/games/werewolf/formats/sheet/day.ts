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
  const en = "This board has no knight.";
  const zh = "本局板子里没有骑士。";
  throw fault(checklist.pathOf(key), "not-on-board", en, zh);
}

function ruledExile({ round }: RoundChecklist): VoteRuling | undefined {
  const { ballots = [], ruling } = round.day ?? {};
  if (!ruling || (ruling.exiled === undefined && ballots.length > 0)) return undefined;
  const { exiled = null, reason = unexplained } = ruling;
  return { seat: exiled, reason, key: "day.ruling.exiled" };
}

/** What a day's keys put before the end of its speeches, in the order in which they are played. */
function speechesMove(state: State, checklist: RoundChecklist): SheetMove | null {
  const { dq = [], debate } = checklist.round.day ?? {};
  if (checklist.take("day.dq"))
    return { command: { type: "disqualify", seats: dq }, key: "day.dq" };
  const putOut = putOutMove(state, checklist);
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
  if (duel || !checklist.has("day.accuse")) return duel;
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
  if (checklist.take("day.callsPk")) {
    if (state.sheriff !== null) return { command: { type: "call-pk" }, key: "day.callsPk" };
    throw fault(
      checklist.pathOf("day.callsPk"),
      "no-sheriff",
      "Nobody is sheriff at this vote.",
      "这次投票时没有警长。",
    );
  }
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
  if (stage.name === "dusk") return putOutMove(state, checklist);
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
