import { mayTarget } from "../../../rules/abilities.ts";
import type { Targets } from "../../../rules/choice.ts";
import { noTargets } from "../../../rules/choice.ts";
import { demandUse } from "../../../rules/flows/demand.ts";
import type { State } from "../../../rules/state.ts";
import { equipment, equippedIn } from "./equipment.ts";

export const crescentBlade = equipment("weapon", {
  id: "crescent-blade",
  name: { zh: "青龙偃月刀", en: "Crescent Blade" },
  text: {
    zh: "你的【杀】被闪避后，你可以对同一目标再使用一张【杀】。",
    en: "When your Slash is dodged, you may use another on the same target.",
  },
  range: 3,
  *onDodged(play, seat, target) {
    if (!mayTarget(play.state, "slash", target)) return false;
    // The Blade cannot be the Slash that it allows.
    const aiming = (state: State): Targets[] => {
      return equippedIn(state, seat, "weapon").length > 0
        ? [{ ...noTargets, fixed: [target] }]
        : [];
    };
    yield* demandUse(play, {
      seat,
      wanted: "slash",
      cause: "crescent-blade",
      other: target,
      target,
      aiming,
    });
    return false;
  },
});
