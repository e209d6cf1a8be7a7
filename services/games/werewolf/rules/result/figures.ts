import type { Result, Seat, SeatResult } from "../../../../engine/contract.ts";
import { type Group, type RoleId, sideOf } from "../../roles/role.ts";
import { rolesOnBoard } from "../abilities.ts";
import { allSeats, deathOf, groupAt, seatOf } from "../seats.ts";
import { skillsOf } from "../skills/index.ts";
import { lastUse } from "../skills/uses.ts";
import type { Cause, Ending, NoBadgeReason, State, Winner } from "../state.ts";
import { groupThen } from "./group-then.ts";
import { type Plays, playsOf } from "./plays.ts";
import { sideAt } from "./verdict.ts";

/** The role that a seat was dealt, with the group and the side that it ended on. */
interface SeatOutcome {
  readonly seat: Seat;
  readonly role: RoleId;
  readonly group: Group;
  readonly side: Winner;
  readonly won: boolean;
}

interface PotionFigures {
  readonly night: number;
  /** The seat named, with the group that it was of that night. */
  readonly target: SeatOutcome;
}

interface ElectionFigures {
  readonly runoff: boolean;
  readonly explosions: number;
  readonly elected: SeatOutcome | null;
  readonly lost: NoBadgeReason | null;
  /** A null `to` is a torn badge. */
  readonly handovers: readonly {
    readonly from: SeatOutcome | null;
    readonly to: SeatOutcome | null;
    readonly ruled: boolean;
    /** Its holder had no say: a day skill took it, or it was lost by rule. */
    readonly forced?: true;
  }[];
}

interface MatchFigures {
  readonly rounds: number;
  readonly called: boolean;
  /** Null unless an election was held to its end. */
  readonly election: ElectionFigures | null;
  /** Null on a board with no witch. A null potion was left unused. */
  readonly potions: {
    readonly witch: SeatOutcome;
    readonly antidote: PotionFigures | null;
    readonly poison: PotionFigures | null;
  } | null;
}

interface SeatFigures {
  readonly group: Group;
  readonly out: { readonly round: number; readonly cause: Cause } | null;
  /** Null unless an election was held to its end. */
  readonly election: {
    readonly stood: boolean;
    readonly withdrew: boolean;
    readonly elected: boolean;
  } | null;
  /** Exile ballots, runoffs included and voided votes not. */
  readonly ballots: {
    readonly cast: number;
    readonly onWolves: number;
    readonly abstained: number;
  };
  readonly plays: Plays;
}

function outcomeOf(state: State, ending: Ending, seat: Seat): SeatOutcome {
  const [role, group] = [state.roles[seat], groupAt(state, seat)];
  if (!role || !group) throw new Error(`The match ended with no role at seat ${seat}.`);
  return {
    seat,
    role,
    group,
    side: sideAt(state, seat) ?? sideOf(group),
    won: ending.winners.includes(seat),
  };
}

function electionFigures(state: State, ending: Ending): ElectionFigures | null {
  const { status, explosions, elected, lost } = state.election;
  if (status !== "closed") return null;
  const identify = (seat: Seat | null): SeatOutcome | null => {
    return seat === null ? null : outcomeOf(state, ending, seat);
  };
  return {
    runoff: state.votes.some((vote) => vote.poll === "election" && vote.runoff),
    explosions,
    elected: identify(elected),
    lost,
    handovers: state.handovers.map(({ from, to, ruled, forced }) => {
      return { from: identify(from), to: identify(to), ruled, ...(forced && { forced }) };
    }),
  };
}

function potionFigures(state: State, ending: Ending): MatchFigures["potions"] {
  const holder = rolesOnBoard(state).find((role) => {
    return skillsOf(role).some(({ kind }) => kind === "antidote");
  });
  const seat = holder && seatOf(state, holder.id);
  if (seat === undefined) return null;
  const use = (potion: "antidote" | "poison"): PotionFigures | null => {
    const act = lastUse(state, potion);
    if (!act) return null;
    const target = outcomeOf(state, ending, act.target);
    const group = groupThen(state, act.target, "acts", act) ?? target.group;
    return { night: act.round, target: { ...target, group } };
  };
  return {
    witch: outcomeOf(state, ending, seat),
    antidote: use("antidote"),
    poison: use("poison"),
  };
}

function ballotFigures(state: State, seat: Seat): SeatFigures["ballots"] {
  const named = state.votes
    .filter(({ poll, voided }) => poll === "exile" && !voided)
    .flatMap((vote) => {
      const own = vote.ballots.filter(({ voter }) => voter === seat);
      return own.map(({ target }) => target && groupThen(state, target, "votes", vote));
    });
  const abstained = named.filter((group) => group === null).length;
  const onWolves = named.filter((group) => group === "wolf").length;
  return { cast: named.length - abstained, onWolves, abstained };
}

function seatResult(state: State, ending: Ending, seat: Seat): SeatResult {
  const { role, group, side, won } = outcomeOf(state, ending, seat);
  const { status, candidates, withdrawn, elected } = state.election;
  const death = deathOf(state, seat);
  const election = {
    stood: candidates.includes(seat),
    withdrew: withdrawn.includes(seat),
    elected: elected === seat,
  };
  const figures: SeatFigures = {
    group,
    out: death ? { round: death.round, cause: death.cause } : null,
    election: status === "closed" ? election : null,
    ballots: ballotFigures(state, seat),
    plays: playsOf(state, seat),
  };
  return { seat, role, side, won, survived: !death, figures };
}

export function result(state: State): Result | null {
  const { ending } = state;
  if (!ending) return null;
  const figures: MatchFigures = {
    rounds: state.round,
    called: ending.called !== null,
    election: electionFigures(state, ending),
    potions: potionFigures(state, ending),
  };
  const seats = allSeats(state).map((seat) => seatResult(state, ending, seat));
  return { winner: ending.winner, figures, seats };
}
