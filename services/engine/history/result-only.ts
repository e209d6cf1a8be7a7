import type { Result, Seat, SeatResult } from "../contract.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Text } from "../text.ts";
import type { Wording } from "../wording.ts";

// A match of which only the result was kept: a row of a league's table, or a paper score sheet.

export interface GivenSeat {
  /** A built-in role's id, or `custom:` and a name. */
  readonly role: string;
  /** Needed only where the role leaves it open, as is `won`. */
  readonly side?: string;
  readonly won?: boolean;
  /** In a game that has groups: what a custom role counts as, or what the seat became. */
  readonly group?: string;
  /** In a game that has generals. */
  readonly general?: string;
}

export interface GivenResult {
  readonly winner: string;
  /** From seat 1. */
  readonly seats: readonly GivenSeat[];
  readonly note?: Text;
}

/** Its figures say `resultOnly`, and hold nothing that only the play could tell. */
export interface BareResult extends Result {
  readonly board: string;
  readonly note: Text | null;
}

export type SeatRole = Pick<SeatResult, "role" | "side" | "figures">;

export interface ResultFault {
  readonly seat?: Seat;
  readonly field: keyof GivenSeat | "winner" | "seats";
  readonly refusal: Refusal;
}

/** What a game knows of a result without the play. */
export interface ResultRules {
  readonly roles: readonly string[];
  readonly sides: readonly string[];
  readonly winners: readonly string[];
  roleName(role: string): Wording;
  /** Of a side, or of a winner. */
  sideName(side: string): Wording;
  /** The seats, with each typed name that is a built-in role's or general's replaced by its id. */
  recognise(seats: readonly GivenSeat[]): readonly GivenSeat[];
  /** Whether, at this table, a seat may have ended on another side than its role's. */
  mayChangeSide?(given: GivenSeat, seats: readonly GivenSeat[]): boolean;
  seatRole(given: GivenSeat): SeatRole | ResultFault;
  /** The board's key. */
  board(seatRoles: readonly SeatRole[]): string | ResultFault;
  /** Null where the side does not settle it. */
  wins(seatRole: SeatRole, winner: string, seatRoles: readonly SeatRole[]): boolean | null;
  /** How many seats can share this win: none for a draw. */
  mostWinners(winner: string): number;
}

export function isResultFault(value: object): value is ResultFault {
  return "refusal" in value;
}

const noSuchWinner = refusal("no-such-winner", "This game has no such winner.", "没有这个阵营。");

const whoWon = refusal(
  "who-won",
  "The sides do not tell which seats won. Mark them.",
  "从阵营看不出哪些座位获胜，请标明。",
);

const tooManyWinners = refusal(
  "too-many-winners",
  "These seats cannot all have won.",
  "这些座位不可能同时获胜。",
);

function wrongOutcome(rules: ResultRules, seat: Seat, seatRole: SeatRole, winner: string): Refusal {
  const [side, won] = [rules.sideName(seatRole.side), rules.sideName(winner)];
  return refusal(
    "outcome-contradicts",
    `The result of seat ${seat} does not fit its side (${side.en}) and the winner (${won.en}).`,
    `${seat}号的胜负与其阵营（${side.zh}）和胜利阵营（${won.zh}）矛盾。`,
  );
}

function seatRolesOf(rules: ResultRules, seats: readonly GivenSeat[]): SeatRole[] | ResultFault {
  const seatRoles: SeatRole[] = [];
  for (const given of seats) {
    const seatRole = rules.seatRole(given);
    if (isResultFault(seatRole)) return { ...seatRole, seat: seatRoles.length + 1 };
    seatRoles.push(seatRole);
  }
  return seatRoles;
}

/** The result with all that follows from it filled in, or the first thing in it that cannot be. */
export function completeResult(rules: ResultRules, given: GivenResult): BareResult | ResultFault {
  const { winner, note = null } = given;
  if (!rules.winners.includes(winner)) return { field: "winner", refusal: noSuchWinner };
  const seatRoles = seatRolesOf(rules, rules.recognise(given.seats));
  if (isResultFault(seatRoles)) return seatRoles;
  const board = rules.board(seatRoles);
  if (typeof board !== "string") return board;

  const seats: SeatResult[] = [];
  for (const [index, seatRole] of seatRoles.entries()) {
    const seat = index + 1;
    const settled = rules.wins(seatRole, winner, seatRoles);
    const won = given.seats[index]?.won ?? settled ?? seatRole.side === winner;
    if (settled !== null && won !== settled) {
      return { seat, field: "won", refusal: wrongOutcome(rules, seat, seatRole, winner) };
    }
    seats.push({ seat, ...seatRole, won, survived: null });
  }
  const [winners, most] = [seats.filter(({ won }) => won).length, rules.mostWinners(winner)];
  if (winners > most) return { field: "won", refusal: tooManyWinners };
  if (winners === 0 && most > 0) return { field: "won", refusal: whoWon };
  return { board, winner, figures: { resultOnly: true }, seats, note };
}

/** What gives this result again. */
export function givenResultOf({ winner, seats, note }: BareResult): GivenResult {
  const given = seats.map(({ role, side, won, figures }) => ({ role, side, won, ...figures }));
  return { winner, seats: given, ...(note && { note }) };
}
