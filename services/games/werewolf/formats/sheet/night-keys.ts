import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { customName } from "../../../../engine/typed-name.ts";
import { builtInRoles, roleOf } from "../../roles/index.ts";
import type { Skill } from "../../roles/skill.ts";
import { nightOrder } from "../../rules/night/calls.ts";
import { skillsOf } from "../../rules/skills/index.ts";
import type { Board, State } from "../../rules/state.ts";

/** The key of `night` under which a skill is written, such as `guard` or `custom.魔术师`. */
export function keyOf({ id, sheet }: Skill, board: Board): string {
  const custom = customName(id);
  if (custom !== null) return `${sheet.key}.${custom}`;
  if (sheet.otherwise === undefined) return sheet.key;
  const others = board.map(roleOf).flatMap(skillsOf);
  const isTaken = others.some((other) => other.id !== id && other.sheet.key === sheet.key);
  return isTaken ? sheet.otherwise : sheet.key;
}

function notOnBoard(board: Board, key: string): Refusal {
  if (key.startsWith("custom.")) {
    const en = "No custom role of this name is on the board with a skill.";
    return refusal("not-on-board", en, "板子里没有这个带技能的自定义身份。");
  }
  const owner = builtInRoles.find((role) => {
    return skillsOf(role).some(({ sheet }) => sheet.key === key || sheet.otherwise === key);
  });
  const { en = "", zh = "" } = owner?.name ?? {};
  const usual = owner && skillsOf(owner).find(({ sheet }) => sheet.otherwise === key)?.sheet.key;
  if (!usual || !board.some(({ role }) => role === owner.id)) {
    return refusal(
      "not-on-board",
      `This board has no ${en.toLowerCase()}.`,
      `本局板子里没有${zh}。`,
    );
  }
  return refusal(
    "not-on-board",
    `This key is for a board on which another role has \`${usual}\`. Here, write \`${usual}\`.`,
    `只有另一个身份也用 ${usual} 时才用这一项，本局请写 ${usual}。`,
  );
}

const knifedToo = refusal(
  "one-skill",
  "An attempt is no kill, so the night has no `kill`.",
  "记为空刀的夜里不能再写 kill。",
);

const noAnswer = refusal("no-answer", "No such check was made tonight.", "今晚没有这次查验。");

/** Why an entry such as `night.guard` was still unplayed at dawn. */
export function unusedAtNight(state: State, entry: string): Refusal {
  const key = entry.slice("night.".length);
  if (key.startsWith("answers.")) return noAnswer;
  if (key === "attempt") return knifedToo;
  const call = nightOrder(state).find(({ skills }) => {
    return skills.some((skill) => keyOf(skill, state.board) === key);
  });
  if (!call) return notOnBoard(state.board, key);
  const { en, zh } = call.role.name;
  const unheld = call.unlessHeld?.(state);
  const role = en.toLowerCase();
  if (unheld) {
    const why = unheld.message;
    return refusal(
      unheld.code,
      `The ${role} cannot do this tonight. ${why.en}`,
      `${zh}今晚不能这样行动：${why.zh}`,
    );
  }
  if (call.skills.some(({ kind }) => kind === "antidote")) {
    const message = `The ${role} cannot use both potions in one night.`;
    return refusal("both-potions", message, `${zh}不能在同一夜使用两瓶药。`);
  }
  return refusal("one-skill", `The ${role} uses one skill a night.`, `${zh}每晚只能使用一个技能。`);
}
