import { customId } from "../../../engine/typed-name.ts";
import type { SpreadsheetNames } from "../../../exchange/game-formats.ts";
import { glossary } from "../../../exchange/spreadsheets/glossary.ts";
import { builtInRoles } from "../roles/index.ts";
import { werewolf } from "../rules/game.ts";

const role = glossary(
  Object.fromEntries(
    builtInRoles.map(({ id, name, otherNames }) => {
      return [id, [name.zh, name.en.replaceAll(" ", ""), otherNames ?? id].join(" ")];
    }),
  ),
);

const camp = glossary({
  good: "好人 好 好人阵营 villagers village town",
  god: "神 神职 神民 神牌 gods",
  villager: "民 平民 村民",
  wolves: "狼人 狼 狼人阵营 狼队 werewolves werewolf wolf",
  other: "第三方 三方 第三方阵营 third_party third_side",
});

export const spreadsheetNames: SpreadsheetNames = {
  game: werewolf,
  role,
  customRole: customId,
  side(name) {
    const side = camp(name);
    if (side === "god" || side === "villager") return { side: "good", group: side };
    return side && { side };
  },
  loser: (winner) => ({ good: "wolves", wolves: "good" })[winner],
};
