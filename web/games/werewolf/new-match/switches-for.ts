import { roleOf } from "../../../../services/games/werewolf/roles/index.ts";
import type { Role, RoleId } from "../../../../services/games/werewolf/roles/role.ts";
import type { SkillKind } from "../../../../services/games/werewolf/roles/skill.ts";
import {
  defaultRules,
  type HouseRules,
  type Switch,
  switches,
  switchNames,
} from "../../../../services/games/werewolf/rules/house-rules.ts";
import type { Board } from "../../../../services/games/werewolf/rules/state.ts";
import { presetOf } from "./draft.ts";

function movesWithNightOrder({ call }: Role): boolean {
  const ranks = switches.nightOrder.map((nightOrder) =>
    call?.rank({ ...defaultRules, nightOrder }),
  );
  return new Set(ranks).size > 1;
}

/** The switches that can change a match on this board, given the others. */
export function switchesFor(board: Board, rules: HouseRules): Switch[] {
  const roles = board.map(roleOf);
  const skills = roles.flatMap(({ call }) => call?.skills ?? []);
  const has = (role: RoleId): boolean => roles.some(({ id }) => id === role);
  const uses = (kind: SkillKind): boolean => skills.some((skill) => skill.kind === kind);
  const shoots = roles.some(({ shot }) => shot);
  const preset = presetOf(board);
  // With one of these, a preset would be another board.
  const isOpen = (name: Switch): boolean => {
    return !preset || name in preset.rules || rules[name] !== defaultRules[name];
  };
  const matters: Record<Switch, boolean> = {
    sheriff: true,
    winRule: true,
    witchSelfSave: uses("antidote"),
    guardPlusAntidote: uses("antidote") && uses("guard"),
    idiot: has("idiot"),
    electionRunoffVoters: rules.sheriff,
    explosionsToLoseBadge: rules.sheriff,
    lastWords: true,
    nightOrder: roles.some(movesWithNightOrder),
    packDisagrees: true,
    mechanicalGuard: has("mechanical-wolf") && has("guard"),
    mechanicalKnife: has("mechanical-wolf"),
    mechanicalShot: has("mechanical-wolf"),
    shotAfter: shoots,
    poisonedTakes: rules.sheriff && roles.some(({ takes }) => takes),
    lastWolfCharm: has("wolf-beauty"),
    firstNightKnife: isOpen("firstNightKnife"),
    puppet: isOpen("puppet"),
    flippedBadge: rules.sheriff && has("idiot") && rules.idiot === "stays",
    fearLasts: skills.some(({ blocks }) => blocks),
    nightmareExplodes: has("nightmare"),
    selfKnife: true,
    idleNights: ["guard", "nightmare", "wolf-beauty"].some(has),
    sheriffPkVote: rules.sheriff,
    disqualified: true,
  };
  return switchNames.filter((name) => matters[name]);
}
