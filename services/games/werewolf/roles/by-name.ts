import { comparableName, findNamed } from "../../../engine/typed-name.ts";
import { builtInRoles } from "./index.ts";
import type { Role, RoleId } from "./role.ts";

/** Besides each role's own names. A name that some clubs give another role is left out. */
export const otherRoleNames: Readonly<Record<RoleId, string>> = {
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

/** The built-in role that people call by this name. */
export function roleNamed(typed: string): Role | undefined {
  const wanted = comparableName(typed);
  const answersTo = ({ id }: Role): boolean => {
    return otherRoleNames[id]?.split(" ").map(comparableName).includes(wanted) ?? false;
  };
  return findNamed(builtInRoles, typed) ?? builtInRoles.find(answersTo);
}
