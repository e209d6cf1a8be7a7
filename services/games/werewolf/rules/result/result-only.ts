import {
  type GivenSeat,
  isResultFault,
  type ResultFault,
  type ResultRules,
  type SeatRole,
} from "../../../../engine/history/result-only.ts";
import { refusal } from "../../../../engine/refusal.ts";
import { customName } from "../../../../engine/typed-name.ts";
import { firstRoleNamed } from "../../roles/by-name.ts";
import { builtInRole, builtInRoles, roleName } from "../../roles/index.ts";
import { type Group, groups, type Role, sideOf } from "../../roles/role.ts";
import { winnerNames } from "../../words/names.ts";
import { boardFault, makeBoard, makeBoardKey } from "../board.ts";
import type { CardChoice } from "../commands.ts";
import type { Winner } from "../state.ts";
import {
  choosesSide,
  convertsAmong,
  hasNoSide,
  makesThirdSide,
  recruitsAmong,
  staysGood,
} from "./open-sides.ts";
import { withSpareCards } from "./seated-board.ts";

const sides: readonly Winner[] = ["good", "wolves", "other"];

function fault(field: ResultFault["field"], code: string, en: string, zh: string): ResultFault {
  return { field, refusal: refusal(code, en, zh) };
}

/** Most roles that a club adds to the good side have a skill, and so are gods. */
function customGroup({ side, group }: GivenSeat): Group | undefined {
  const known = groups.find((each) => each === group);
  if (known || side === undefined) return known;
  return side === "wolves" ? "wolf" : "god";
}

/** The group that a seat ended in. A puppet or a convert is a good card that is given as a wolf. */
function builtInGroup(role: Role, { side, group }: GivenSeat): Group {
  if (side === "wolves" && group === "wolf") return "wolf";
  if (!choosesSide(role) || role.sidesWith || role.group === "third") return role.group;
  if (side === "wolves") return "wolf";
  if (side !== "good" || !role.spare) return role.group;
  return group === "god" ? "god" : "villager";
}

function seatRole(given: GivenSeat): SeatRole | ResultFault {
  const { role } = given;
  const { en, zh } = roleName(role);
  const builtIn = builtInRole(role);
  if (!builtIn && !customName(role)) {
    return fault("role", "unknown-role", `There is no role “${role}”.`, `没有“${role}”这个身份。`);
  }
  const group = builtIn ? builtInGroup(builtIn, given) : customGroup(given);
  if (!group || (builtIn && hasNoSide(builtIn) && !given.side)) {
    return fault("side", "side-unknown", `Say which side “${en}” was on.`, `请写明“${zh}”的阵营。`);
  }
  const side = given.side ?? sideOf(group);
  const mayBe: readonly string[] =
    builtIn && choosesSide(builtIn) ? sides : [sideOf(group), "other"];
  if (mayBe.includes(side)) return { role, side, figures: { group } };
  const message = `The role “${en}” is not on that side.`;
  return fault("side", "side-contradicts", message, `“${zh}”不属于这个阵营。`);
}

/** A second witch, or one with another side or group, is the club's own role of that name. */
function withBuiltInRoles(seats: readonly GivenSeat[]): GivenSeat[] {
  const dealt = new Set(seats.map(({ role }) => role));
  return seats.map((given) => {
    const meant = firstRoleNamed(customName(given.role) ?? "");
    if (!meant || (meant.single && dealt.has(meant.id))) return given;
    const builtIn = { ...given, role: meant.id };
    const isOtherGroup = given.group !== undefined && given.group !== meant.group;
    if (isOtherGroup || (given.side !== undefined && isResultFault(seatRole(builtIn))))
      return given;
    dealt.add(meant.id);
    return builtIn;
  });
}

function isRecruit({ role, side }: GivenSeat): boolean {
  return side === "wolves" && staysGood(builtInRole(role));
}

/** Whoever won with a third side's card was of that side. */
function withThirdSide(seats: readonly GivenSeat[]): readonly GivenSeat[] {
  const winners = seats.filter(({ won, side }) => won && side === "other");
  if (!makesThirdSide(winners)) return seats;
  return seats.map((seat) => (seat.won ? { ...seat, side: "other" } : seat));
}

/** Where the board has a puppet or a convert, its side is enough to mark it. */
function recognise(given: readonly GivenSeat[]): readonly GivenSeat[] {
  const seats = withThirdSide(withBuiltInRoles(given));
  const count = seats.filter(isRecruit).length;
  if (count === 0 || count > recruitsAmong(seats)) return seats;
  return seats.map((seat) => (isRecruit(seat) ? { ...seat, group: "wolf" } : seat));
}

function mayChangeSide({ role }: GivenSeat, seats: readonly GivenSeat[]): boolean {
  const builtIn = builtInRole(role);
  if (makesThirdSide(seats) || (builtIn && choosesSide(builtIn))) return true;
  return staysGood(builtIn) && recruitsAmong(seats) > 0;
}

const tooManyRecruits = fault(
  "side",
  "too-many-turned",
  "More good cards are on the wolves' side than a puppet or a convert can explain.",
  "狼人阵营里的好人牌太多，傀儡或转化解释不了。",
);

function board(seatRoles: readonly SeatRole[]): string | ResultFault {
  // Any board may be played with a puppet.
  const extra = seatRoles.filter(isRecruit)[convertsAmong(seatRoles) + 1];
  if (extra) return { ...tooManyRecruits, seat: seatRoles.indexOf(extra) + 1 };
  const seated = seatRoles.map(({ role, figures }): CardChoice => {
    const group = builtInRole(role)?.group ?? (figures as { group: Group }).group;
    return { role, group, count: 1 };
  });
  const cards = withSpareCards(seated);
  const cause = boardFault(cards);
  if (!cause) return makeBoardKey(makeBoard(cards));
  // A card that cannot join those before it gives the same refusal as soon as it is added.
  const culprit = seated.findIndex(
    (_, last) => boardFault(seated.slice(0, last + 1))?.code === cause.code,
  );
  const isOfOneCard = culprit >= 0 && !["board-size", "one-side"].includes(cause.code);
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
  mayChangeSide,
  seatRole,
  board,
  // A third side is made during the match, of seats that were dealt to either of the others.
  wins: ({ side }, winner) => (winner === "other" ? null : side === winner),
  mostWinners: () => Number.POSITIVE_INFINITY,
};
