import type { Wording } from "../../../../engine/wording.ts";
import { spareRuleOf } from "../../rules/spare.ts";
import type { State } from "../../rules/state.ts";
import { hasRoleWith, turnersOn } from "./board-skills.ts";

const bySpare: Wording = {
  zh: "拿底牌的人，按底牌给他定下的阵营算。",
  en: "A seat that takes spare cards counts on the side that they give it.",
};

const byDeal: Wording = {
  zh: "比例只看发到的牌：后来变成狼人或第三方的座位，仍按原来的牌算。",
  en: "A share goes by the cards as dealt. A seat that later joins the wolves or a third side still counts as its card.",
};

/** Whether play may put a seat on a side other than the one that the deal gave it. */
export function sidesMayChange(table: State): boolean {
  return (
    turnersOn(table).some(({ turning }) => !turning.certain) || hasRoleWith(table, "thirdSide")
  );
}

/** What a wolf's share means on this board, where that is not plain. */
export function shareNotes(table: State): Wording[] {
  const unusual = table.spare.length === 0 && spareRuleOf(table.board)?.unusual;
  return [
    ...(unusual ? [unusual] : []),
    ...(hasRoleWith(table, "spare") ? [bySpare] : []),
    ...(sidesMayChange(table) ? [byDeal] : []),
  ];
}
