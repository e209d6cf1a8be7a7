import type { SeenStep } from "../../../../services/engine/history/feed.ts";
import type { Texts } from "../../../../services/engine/text.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import { roleOf } from "../../../../services/games/werewolf/roles/index.ts";
import type { Role, RoleId } from "../../../../services/games/werewolf/roles/role.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import type { WaitScene } from "../../../../services/games/werewolf/rules/live/wait.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import { cue } from "../../../../services/games/werewolf/words/cues.ts";
import { narrate } from "../../../../services/games/werewolf/words/narration.ts";
import {
  closeEyes,
  nightfall,
  openEyes,
} from "../../../../services/games/werewolf/words/script.ts";

// The judge's lines for a table that answers on its phones. Give them only common knowledge.

/** The phones show these, and reading them out would eat into the next clock. */
const unspoken: readonly Fact["type"][] = ["board-set", "spoke", "claimed", "voted", "ordered"];

export function newsLines(sights: readonly SeenStep<Fact>[], texts: Texts): Wording[] {
  return sights.flat().flatMap((fact) => {
    if (fact.type === "night-fell") return nightfall;
    return unspoken.includes(fact.type) ? [] : (narrate(fact, texts) ?? []);
  });
}

/** A role's group has no bearing on how it is called. */
function called(role: RoleId): Role {
  return roleOf({ role, group: "god" });
}

function callLines(role: RoleId): Wording[] {
  const question = called(role).call?.question;
  return [openEyes(called(role)), ...(question ? [question] : [])];
}

export function openingLines(scene: WaitScene | null, state: State): Wording[] {
  switch (scene?.type) {
    case undefined:
    case "lull":
      return [];
    case "call":
      return callLines(scene.role);
    case "stand":
      return [{ zh: "现在竞选警长，请选择是否上警。", en: "Choose whether to stand for sheriff." }];
    case "vote":
      return [{ zh: "请投票。", en: "Cast your votes." }];
    default: {
      const asked = cue(state);
      return asked ? [asked] : [];
    }
  }
}

export function closingLines(scene: WaitScene | null): Wording[] {
  return scene?.type === "call" ? [closeEyes(called(scene.role))] : [];
}
