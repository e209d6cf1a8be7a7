import type { GivenSeat } from "../../../../engine/history/result-only.ts";
import { builtInRole } from "../../roles/index.ts";
import { sideOf } from "../../roles/role.ts";
import {
  choosesSide,
  makesThirdSide,
  recruitsAmong,
  staysGood,
} from "../../rules/result/open-sides.ts";
import { presetsWith } from "../../rules/result/seated-board.ts";
import { formerRole, parseRoleCell } from "./role-cell.ts";

// Many tables give each seat its card's side, or none. Then only its result shows that it changed.

type Seats = readonly GivenSeat[];

/** The lovers and Cupid, or the bride's three. */
const thirdSideSize = 3;

export function loser(winner: string): string | undefined {
  return { good: "wolves", wolves: "good" }[winner];
}

function isThirdCard({ role }: GivenSeat): boolean {
  return builtInRole(role)?.group === "third";
}

function sideGiven({ role, side }: GivenSeat): string | undefined {
  const group = builtInRole(role)?.group;
  return side ?? (group && sideOf(group));
}

function isAtOdds(seat: GivenSeat, winner: string): boolean {
  return seat.won !== undefined && seat.won !== (sideGiven(seat) === winner);
}

/** A third side won if its card did, and seats of both the other sides lost. */
export function evidentWinner(seats: Seats, written: readonly string[]): string | undefined {
  // A name that may be a club's own role may be on either side.
  const sure = seats.filter(({ role }, index) => {
    const card = builtInRole(role);
    return card && !choosesSide(card) && !formerRole(written[index] ?? "");
  });
  const losers = sure.filter(({ won }) => won === false).map(sideGiven);
  const bothLost = losers.includes("good") && losers.includes("wolves");
  return bothLost && seats.some((seat) => seat.won && isThirdCard(seat)) ? "other" : undefined;
}

/** A puppet whose card is not written has the one that its board lacks. */
function missingCard(seats: Seats, puppet: GivenSeat): string {
  const others = seats.filter((seat) => seat !== puppet).map(({ role }) => role);
  const preset = presetsWith(others, 1).find(({ rules }) => rules.puppet);
  return preset?.left.find((role) => staysGood(builtInRole(role))) ?? puppet.role;
}

function withMarks(seats: Seats, written: readonly string[]): Seats {
  return seats.map((seat, index) => {
    const cell = builtInRole(seat.role) && parseRoleCell(written[index] ?? "");
    if (!cell?.isRecruit) return seat;
    const role = cell.card ?? missingCard(seats, seat);
    const keepsSide = seat.side === "other" || (seat.side === "good" && seat.won === undefined);
    return keepsSide ? { ...seat, role } : { ...seat, role, side: "wolves", group: "wolf" };
  });
}

function withThirdSide(seats: Seats, winner: string): Seats {
  if (winner === "other") {
    if (!seats.some(isThirdCard)) return seats;
    return seats.map((seat) => (seat.won ? { ...seat, side: "other" } : seat));
  }
  const beaten = seats.filter((seat) => seat.won === false && sideGiven(seat) === winner);
  const members = [...new Set([...beaten, ...seats.filter(isThirdCard)])];
  const losers = seats.filter(({ won }) => !won);
  if (!makesThirdSide(losers) || beaten.length === 0 || members.length > thirdSideSize)
    return seats;
  return seats.map((seat) =>
    members.includes(seat) && !seat.won ? { ...seat, side: "other" } : seat,
  );
}

function withTurns(seats: Seats, winner: string): Seats {
  const isRecruitable = (seat: GivenSeat): boolean => staysGood(builtInRole(seat.role));
  const asWolves = seats.filter((seat) => {
    return isRecruitable(seat) && (seat.side === "wolves" || isAtOdds(seat, winner));
  });
  const areRecruits = asWolves.length > 0 && asWolves.length <= recruitsAmong(seats);
  return seats.map((seat) => {
    if (seat.side === "other" || !loser(winner) || !isAtOdds(seat, winner)) return seat;
    if (areRecruits && asWolves.includes(seat)) return { ...seat, side: "wolves" };
    const role = builtInRole(seat.role);
    if (!role || !choosesSide(role)) return seat;
    return { ...seat, side: seat.won ? winner : loser(winner) };
  });
}

export function settleSides(seats: Seats, winner: string, written: readonly string[]): Seats {
  return withTurns(withThirdSide(withMarks(seats, written), winner), winner);
}
