import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { builtInRoles } from "../../roles/index.ts";
import type { SkillId } from "../../roles/role.ts";
import { seer } from "../../roles/seer.ts";
import type { Board, State } from "../../rules/state.ts";

const skillKeys = {
  knife: "kill",
  guard: "guard",
  antidote: "save",
  poison: "poison",
  check: "check",
  charm: "charm",
  inspect: "inspect",
  dream: "dream",
  fear: "fear",
  curse: "curse",
  model: "model",
  commune: "check",
  learn: "learn",
  "copied-poison": "copied",
  "copied-guard": "copied",
  "copied-check": "copied",
  "copied-commune": "copied",
  "copied-knife": "copied",
} as const satisfies Record<SkillId, string>;

export type NightKey = (typeof skillKeys)[SkillId] | "commune";

/** The key of `night` under which a skill is written. Beside a seer, the psychic has his own. */
export function keyOf(skill: SkillId, board: Board): NightKey {
  const besideSeer = skill === "commune" && board.some(({ role }) => role === seer.id);
  return besideSeer ? "commune" : skillKeys[skill];
}

const besideSeerOnly = refusal(
  "not-on-board",
  "This key is for a psychic who shares the board with a seer. Otherwise write `check`.",
  "只有预言家和通灵师同在一局时才用这一项，否则请写 check。",
);

const bothPotions = refusal(
  "both-potions",
  "The witch cannot use both potions in one night.",
  "女巫不能在同一夜使用两瓶药。",
);

/** Why an entry such as `night.guard` was still unplayed at dawn. */
export function unusedAtNight({ board }: State, entry: string): Refusal {
  const owners = builtInRoles.filter(({ call }) => {
    return call?.skills.some(({ id }) => `night.${keyOf(id, board)}` === entry);
  });
  const role = owners.find(({ id }) => board.some((card) => card.role === id));
  const name = (role ?? owners[0])?.name;
  if (!name) return besideSeerOnly;
  const [en, zh] = [name.en.toLowerCase(), name.zh];
  if (!role) return refusal("not-on-board", `This board has no ${en}.`, `本局板子里没有${zh}。`);
  if (role.call?.firstNightOnly) {
    return refusal("first-night-only", `The ${en} acts only on night 1.`, `${zh}只在第1夜行动。`);
  }
  if (entry === "night.poison") return bothPotions;
  return refusal("one-skill", `The ${en} uses one skill a night.`, `${zh}每晚只能使用一个技能。`);
}
