import type {
  GivenSeat,
  ResultFault,
  ResultRules,
  SeatRole,
} from "../../../../engine/history/result-only.ts";
import { refusal } from "../../../../engine/refusal.ts";
import { customName, findNamed } from "../../../../engine/typed-name.ts";
import type { Wording } from "../../../../engine/wording.ts";
import { findGeneral, standardGenerals } from "../../packs/standard/generals/index.ts";
import { identityNames } from "../../words/identities.ts";
import { type Identity, identities, seatLimits, sideOf } from "../options.ts";
import type { Winner } from "../state.ts";

const sideNames: Record<Winner, Wording> = {
  lord: { zh: "主忠", en: "Lord's side" },
  outlaw: { zh: "反贼", en: "Outlaws" },
  usurper: identityNames.usurper,
  draw: { zh: "平局", en: "Draw" },
};

const noSuchIdentity = refusal(
  "unknown-role",
  "An identity is Lord, Minister, Outlaw or Usurper.",
  "身份应为主公、忠臣、反贼或内奸。",
);
const wrongSide = refusal(
  "side-contradicts",
  "This identity is not on that side.",
  "这个身份不属于这个阵营。",
);
const noSuchGeneral = refusal("unknown-general", "There is no such general.", "没有这名武将。");
const wrongTable = refusal(
  "wrong-identities",
  `A table has ${seatLimits.least} to ${seatLimits.most} seats: one Lord, and at least one Outlaw or Usurper.`,
  `一局应有 ${seatLimits.least} 至 ${seatLimits.most} 人：一位主公，至少一位反贼或内奸。`,
);

function withStandardGeneral(given: GivenSeat): GivenSeat {
  const typed = customName(given.general ?? "");
  const meant = typed && findNamed(standardGenerals(), typed);
  return meant ? { ...given, general: meant.id } : given;
}

function seatRole({ role, side, general }: GivenSeat): SeatRole | ResultFault {
  const identity = identities.find((each) => each === role);
  if (!identity) return { field: "role", refusal: noSuchIdentity };
  if (side !== undefined && side !== sideOf(identity)) return { field: "side", refusal: wrongSide };
  if (general !== undefined && !findGeneral(general) && !customName(general)) {
    return { field: "general", refusal: noSuchGeneral };
  }
  return { role, side: sideOf(identity), figures: general === undefined ? {} : { general } };
}

function board(seatRoles: readonly SeatRole[]): string | ResultFault {
  const seats = seatRoles.length;
  const count = (identity: Identity): number =>
    seatRoles.filter(({ role }) => role === identity).length;
  const enemies = count("outlaw") + count("usurper");
  if (seats > seatLimits.most || count("lord") !== 1 || enemies === 0) {
    return { field: "seats", refusal: wrongTable };
  }
  if (count("usurper") === 2) return `${seats},two-usurpers`;
  return seats === 4 && count("outlaw") === 2 ? "4,two-outlaws" : String(seats);
}

export const results: ResultRules = {
  roles: identities,
  sides: ["lord", "outlaw", "usurper"],
  winners: Object.keys(sideNames),
  roleName: (role) => identityNames[role as Identity],
  sideName: (side) => sideNames[side as Winner],
  recognise: (seats) => seats.map(withStandardGeneral),
  seatRole,
  board,
  wins({ side }, winner, seatRoles) {
    if (side !== winner) return false;
    const isRivalled =
      side === "usurper" && seatRoles.filter((each) => each.side === side).length > 1;
    return isRivalled ? null : true;
  },
  mostWinners: (winner) => ({ draw: 0, usurper: 1 })[winner] ?? seatLimits.most,
};
