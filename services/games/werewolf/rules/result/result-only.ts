import {
  type GivenSeat,
  isResultFault,
  type ResultFault,
  type ResultRules,
  type SeatRole,
} from "../../../../engine/history/result-only.ts";
import { refusal } from "../../../../engine/refusal.ts";
import { customName } from "../../../../engine/typed-name.ts";
import { roleNamed } from "../../roles/by-name.ts";
import { builtInRole, builtInRoles, roleName } from "../../roles/index.ts";
import { type Group, groups, sideOf } from "../../roles/role.ts";
import { winnerNames } from "../../words/names.ts";
import { boardFault, makeBoard, makeBoardKey } from "../board.ts";
import type { Winner } from "../state.ts";

const sides: readonly Winner[] = ["good", "wolves", "other"];

function fault(field: ResultFault["field"], code: string, en: string, zh: string): ResultFault {
  return { field, refusal: refusal(code, en, zh) };
}

/** Most roles that a club adds to the good side have a skill, and so are gods. */
function groupOf({ role, side, group }: GivenSeat): Group | undefined {
  const known = builtInRole(role)?.group ?? groups.find((each) => each === group);
  if (known || side === undefined) return known;
  return side === "wolves" ? "wolf" : "god";
}

function picksItsSide(role: string): boolean {
  return builtInRole(role)?.sidesWith !== undefined;
}

function seatRole(given: GivenSeat): SeatRole | ResultFault {
  const { role } = given;
  const { en, zh } = roleName(role);
  if (!builtInRole(role) && !customName(role)) {
    return fault("role", "unknown-role", `There is no role “${role}”.`, `没有“${role}”这个身份。`);
  }
  const group = groupOf(given);
  if (!group || (picksItsSide(role) && !given.side)) {
    return fault("side", "side-unknown", `Say which side “${en}” was on.`, `请写明“${zh}”的阵营。`);
  }
  const side = given.side ?? sideOf(group);
  const mayBe: readonly string[] = picksItsSide(role) ? sides : [sideOf(group), "other"];
  if (mayBe.includes(side)) return { role, side, figures: { group } };
  const message = `The role “${en}” is not on that side.`;
  return fault("side", "side-contradicts", message, `“${zh}”不属于这个阵营。`);
}

/** A second witch, or one with another side or group, is the club's own role of that name. */
function recognise(seats: readonly GivenSeat[]): GivenSeat[] {
  const dealt = new Set(seats.map(({ role }) => role));
  return seats.map((given) => {
    const meant = roleNamed(customName(given.role) ?? "");
    if (!meant || (meant.single && dealt.has(meant.id))) return given;
    const builtIn = { ...given, role: meant.id };
    const isOtherGroup = given.group !== undefined && given.group !== meant.group;
    if (isOtherGroup || (given.side !== undefined && isResultFault(seatRole(builtIn))))
      return given;
    dealt.add(meant.id);
    return builtIn;
  });
}

function board(seatRoles: readonly SeatRole[]): string | ResultFault {
  const cards = seatRoles.map(({ role, figures }) => {
    return { role, group: (figures as { group: Group }).group, count: 1 };
  });
  const cause = boardFault(cards);
  if (!cause) return makeBoardKey(makeBoard(cards));
  // A card that cannot join those before it gives the same refusal as soon as it is added.
  const culprit = cards.findIndex(
    (_, last) => boardFault(cards.slice(0, last + 1))?.code === cause.code,
  );
  const isOfOneCard = !["board-size", "one-side"].includes(cause.code);
  return isOfOneCard
    ? { seat: culprit + 1, field: "role", refusal: cause }
    : { field: "seats", refusal: cause };
}

export const results: ResultRules = {
  get roles() {
    return builtInRoles.map(({ id }) => id);
  },
  sides,
  winners: sides,
  roleName,
  sideName: (side) => winnerNames[side as Winner],
  recognise,
  seatRole,
  board,
  // A third side is made during the match, of seats that were dealt to either of the others.
  wins: ({ side }, winner) => (winner === "other" ? null : side === winner),
  mostWinners: () => Number.POSITIVE_INFINITY,
};
