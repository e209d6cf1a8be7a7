import type { GivenSeat } from "../../../../engine/history/result-only.ts";
import { customId } from "../../../../engine/typed-name.ts";
import type { Wording } from "../../../../engine/wording.ts";
import type { SpreadsheetNames } from "../../../../exchange/game-formats.ts";
import { glossary } from "../../../../exchange/spreadsheets/glossary.ts";
import { builtInRole, roleName } from "../../roles/index.ts";
import { werewolf } from "../../rules/game.ts";
import { convertsAmong, staysGood } from "../../rules/result/open-sides.ts";
import { formerRole, roleInCell } from "./role-cell.ts";
import { evidentWinner, loser, settleSides } from "./sides.ts";

const camp = glossary({
  good: "好人 好 好人阵营 villagers village town",
  god: "神 神职 神民 神牌 gods",
  villager: "民 平民 村民",
  wolves: "狼人 狼 狼人阵营 狼队 werewolves werewolf wolf",
  puppet: "傀儡",
  other:
    "第三方 三方 第三方阵营 third_party third_side 情侣 情侣阵营 人狼恋 lovers 丘比特 吹笛者 piper 鬼魂新娘 新娘",
});

/** A good card on the wolves' side says why, or it would be read as a slip. */
function roleCell({ role, side }: GivenSeat, seats: readonly GivenSeat[]): Wording {
  const { zh, en } = roleName(role);
  if (side !== "wolves" || !staysGood(builtInRole(role))) return { zh, en };
  return convertsAmong(seats) > 0
    ? { zh: `${zh}（转化）`, en: `${en} (convert)` }
    : { zh: `${zh}（傀儡）`, en: `${en} (puppet)` };
}

export const spreadsheetNames: SpreadsheetNames = {
  game: werewolf,
  role: roleInCell,
  customRole: customId,
  formerRole,
  roleCell,
  side(name) {
    const side = camp(name);
    if (side === "god" || side === "villager") return { side: "good", group: side };
    if (side === "puppet") return { side: "wolves", group: "wolf" };
    return side && { side };
  },
  loser,
  evidentWinner,
  settleSides,
};
