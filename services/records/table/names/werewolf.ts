import { werewolf } from "../../../games/werewolf/game.ts";
import { customRoleId } from "../../../games/werewolf/roles/custom.ts";
import { builtInRoles } from "../../../games/werewolf/roles/index.ts";
import { glossary } from "../words.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Besides each role's id and its own names. A name that some clubs give another role is left out. */
const otherNames: Readonly<Record<string, string>> = {
  werewolf: "狼 普狼 小狼 普通狼人 普通狼 wolf",
  villager: "民 村民 普通村民 普村 白板 civilian",
  seer: "预 预言 先知 prophet",
  witch: "女 巫",
  hunter: "猎",
  idiot: "白 白神 愚者 傻瓜 fool",
  guard: "守 守护者 bodyguard guardian",
  "wolf-king": "黑狼王 狼枪 black-wolf-king",
  "white-wolf-king": "白狼",
  knight: "骑",
  "wolf-beauty": "狼美 狼美女",
  gargoyle: "石像",
  gravekeeper: "守墓 守墓者",
  dreamer: "摄梦 摄梦者 摄梦师",
  nightmare: "噩梦之影",
  "half-blood": "混血 混子",
  psychic: "通灵 通灵者",
  "mechanical-wolf": "机械",
};

const role = glossary(
  Object.fromEntries(
    builtInRoles.map(({ id, name }) => {
      return [id, [name.zh, name.en.replaceAll(" ", ""), otherNames[id] ?? id].join(" ")];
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

export const werewolfVocabulary: Vocabulary = {
  game: werewolf,
  role,
  customRole: customRoleId,
  side(name) {
    const side = camp(name);
    if (side === "god" || side === "villager") return { side: "good", group: side };
    return side && { side };
  },
  loser: (winner) => ({ good: "wolves", wolves: "good" })[winner],
};
