import { type GivenSeat, isResultFault } from "../../../engine/history/result-only.ts";
import { joined } from "../../../engine/wording.ts";
import type { SpreadsheetNames } from "../../game-formats.ts";
import { glossary } from "../glossary.ts";
import type { ColumnHead } from "../heads.ts";
import { isError, isFormula } from "./cells.ts";
import { agreed, badCell, commonest } from "./faults.ts";
import type { SeatLine } from "./lines.ts";
import { nameIn } from "./seats.ts";

const outcomeNamed = glossary({
  win: "胜 胜利 获胜 赢 w won victory 1 true",
  loss: "负 败 失败 输 l lose lost defeat 0 false",
  draw: "平 平局 和 tie",
});

const or = { en: " or ", zh: "或" };

/** Side, result and winner follow from each other, so a formula that failed is no loss. */
function derivable({ cells }: SeatLine, head: ColumnHead): string | undefined {
  const text = cells[head];
  return text === undefined || isFormula(text) || isError(text) ? undefined : text;
}

export function sideIn(
  line: SeatLine,
  head: ColumnHead,
  names: SpreadsheetNames,
): ReturnType<SpreadsheetNames["side"]> {
  const text = derivable(line, head);
  const side = text && names.side(text.replace(/(胜利|获胜|胜|赢| wins?)$/i, ""));
  if (text === undefined || side) return side || undefined;
  const { sides, sideName } = names.game.results;
  throw badCell(line, head, joined(sides.map(sideName), or));
}

export function outcomeIn(line: SeatLine): ReturnType<typeof outcomeNamed> {
  const text = derivable(line, "outcome");
  const outcome = text && outcomeNamed(text);
  if (text === undefined || outcome) return outcome || undefined;
  throw badCell(line, "outcome", { en: "win or loss", zh: "胜或负" });
}

export function roleIn(line: SeatLine, names: SpreadsheetNames): string {
  const name = nameIn(line, "role");
  const role = name && !isFormula(name) && (names.role(name) ?? names.customRole(name));
  if (!role) throw badCell(line, "role", { en: "a role of this game", zh: "本局游戏里的身份" });
  return role;
}

export function seatIn(line: SeatLine, names: SpreadsheetNames): GivenSeat {
  const role = roleIn(line, names);
  const outcome = outcomeIn(line);
  const general = names.general && nameIn(line, "general");
  return {
    role,
    ...sideIn(line, "side", names),
    ...(outcome && { won: outcome === "win" }),
    ...(general && { general: names.general?.(general) }),
  };
}

/** Undefined where the role leaves it open. */
function ownSide({ game }: SpreadsheetNames, seat: GivenSeat): string | undefined {
  const seatRole = game.results.seatRole(seat);
  return isResultFault(seatRole) ? undefined : seatRole.side;
}

export function writtenRoles(lines: readonly SeatLine[]): string[] {
  return lines.map(({ cells }) => cells.role ?? "");
}

export function winnerOf(
  lines: readonly SeatLine[],
  seats: readonly GivenSeat[],
  names: SpreadsheetNames,
): string | undefined {
  const stated = agreed(lines, "winner", (line) => sideIn(line, "winner", names)?.side);
  if (stated) return stated;
  if (lines.every((line) => outcomeIn(line) === "draw")) return names.draw;
  const winners = seats.flatMap((seat) => (seat.won && ownSide(names, seat)) || []);
  return names.evidentWinner?.(seats, writtenRoles(lines)) ?? commonest(winners);
}

/** A seat whose card does not fix its side is on the side that its result shows. */
export function sided(seat: GivenSeat, winner: string, names: SpreadsheetNames): GivenSeat {
  if (seat.won === undefined || seat.side === "other") return seat;
  if (ownSide(names, { role: seat.role })) return seat;
  const isKnown = names.game.results.roles.includes(seat.role);
  if (seat.side && !isKnown) return seat;
  return { ...seat, side: (seat.won ? winner : names.loser(winner)) ?? seat.side };
}
