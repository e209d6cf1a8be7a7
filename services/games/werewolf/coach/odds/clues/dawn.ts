import type { Seat } from "../../../../../engine/contract.ts";
import { roleOf } from "../../../roles/index.ts";
import type { NoticeOdds } from "../../../roles/odds.ts";
import { frightenedSeats } from "../../../rules/abilities.ts";
import { cardAt, cardOf, isWolf, living, neighboursOf } from "../../../rules/seats.ts";
import type { Notice, State } from "../../../rules/state.ts";
import { hasRoleWith, mayBlock, skillsOn } from "../board-skills.ts";
import type { SeenRound } from "../rounds.ts";
import { along, type Clue } from "./clue.ts";
import {
  beforeDq,
  type ClueReader,
  having,
  holding,
  inPack,
  isPowerless,
  not,
  type SeatTest,
} from "./reader.ts";

// What a dawn shows of the seats. Each reader here is of the moment just before it.

function able(role: string): SeatTest {
  return (probe, seat) => holding(role)(probe, seat) && !isPowerless(probe, seat);
}

function neighbourClues(
  read: ClueReader,
  round: SeenRound,
  { role, holds }: Notice,
  { neighbours }: Exclude<NoticeOdds, "acted">,
): Clue[] {
  const seats = living(read.state);
  const survivors = seats.filter((seat) => !round.dawn?.seats.includes(seat));
  const masked: SeatTest = (probe, seat) => {
    const card = cardAt(probe, seat);
    return card !== undefined && neighbours.maskedByPack(card);
  };
  const plain: SeatTest = (probe, seat) => isWolf(probe, seat) && !masked(probe, seat);
  const atSome = (holders: readonly Seat[], beside: (nearest: Seat[]) => Clue): Clue => {
    return holders.flatMap((seat) => {
      return along([read.cards(seat, able(role))], beside(neighboursOf(seat, seats)));
    });
  };
  const sensed = (test: SeatTest): Clue => atSome(survivors, (nearest) => read.some(nearest, test));
  if (holds)
    return [
      [...sensed(plain), ...sensed(masked)],
      [...sensed(plain), ...read.each(seats, not(inPack))],
    ];

  if (mayBlock(read.state)) return [];
  // One who died by day before the announcement may have been the night's victim too.
  const sure = survivors.filter((seat) => !round.overtaken.includes(seat));
  const unsensed = (test: SeatTest): Clue => [
    ...read.each(sure, not(able(role))),
    ...atSome(sure, (nearest) => read.each(nearest, not(test))),
  ];
  return [unsensed(plain), [...unsensed(masked), ...read.some(seats, inPack)]];
}

function noticeClues(read: ClueReader, round: SeenRound, notice: Notice): Clue[] {
  const card = cardOf(read.state, notice.role);
  const odds = card && roleOf(card).notice?.odds;
  if (!odds) return [];
  if (odds !== "acted") return neighbourClues(read, round, notice, odds);
  // A block works though its own user is blocked.
  const isBlock = skillsOn(read.state).some(
    ({ skill, call }) => skill.blocks && call.role.id === notice.role,
  );
  const blocked = isBlock || read.forms.turners.length > 0 ? [] : frightenedSeats(read.state);
  const seats = living(round.nightfall).filter((seat) => !blocked.includes(seat));
  return notice.holds ? [read.some(seats, beforeDq(holding(notice.role)))] : [];
}

/** Whether every death that a night can bring is one that would be delayed. */
function deathsArePlain(table: State): boolean {
  const isPlain = skillsOn(table).every(({ skill: { kind, strikes, redirects, odds } }) => {
    const isOther = strikes && kind !== "knife" && kind !== "poison" && kind !== "dream";
    return !isOther && !redirects && !odds.follows;
  });
  return (
    isPlain &&
    !mayBlock(table) &&
    !hasRoleWith(table, "couple") &&
    !hasRoleWith(table, "strikesBack")
  );
}

export function dawnClues(read: ClueReader, round: SeenRound): Clue[] {
  const notices = round.notices.flatMap((notice) => noticeClues(read, round, notice));
  const { dawn, trusted } = round;
  if (!hasRoleWith(read.state, "delaysDeath") || !deathsArePlain(read.state)) return notices;
  // The last god's death is not delayed, but it ends the match unless a third side lives.
  if (!trusted || dawn?.winner !== null) return notices;
  return [...notices, read.each(dawn.seats, not(having("delaysDeath")))];
}
