import { mayTarget } from "../../../rules/abilities.ts";
import type { Targets } from "../../../rules/choice.ts";
import { demandUse } from "../../../rules/flows/demand.ts";
import { reaches } from "../../../rules/flows/use.ts";
import { handAt, lose } from "../../../rules/flows/zones.ts";
import { othersOf } from "../../../rules/seats.ts";
import type { State } from "../../../rules/state.ts";
import type { CardRule } from "./card.ts";
import { equippedIn } from "./equipment.ts";
import { slashAims } from "./slash.ts";

export const borrowedWeapon: CardRule = {
  id: "borrowed-weapon",
  kind: "trick",
  name: { zh: "借刀杀人", en: "Borrowed Weapon" },
  text: {
    zh: "令一名装备了武器的其他角色对你指定的、其攻击范围内的角色使用【杀】，否则把武器交给你。",
    en: "Another player with a weapon must Slash someone whom you name in their range, or give you the weapon.",
  },
  // The first seat named is the target, and the second is whom that one is to Slash.
  aims(state, user) {
    const armed = othersOf(state, user).filter(
      (seat) => equippedIn(state, seat, "weapon").length > 0,
    );
    return armed.flatMap((seat) =>
      slashAims(state, seat, false).map((victims) => ({ ...victims, fixed: [seat] })),
    );
  },
  *effect(play, use) {
    const [seat, target] = use.targets;
    if (!seat || !target || !(yield* reaches(play, use, seat))) return;
    const aiming = (state: State, isLastCard: boolean): Targets[] =>
      slashAims(state, seat, isLastCard, target);
    const demand = {
      seat,
      wanted: "slash",
      cause: "borrowed-weapon",
      other: use.user,
      target,
      aiming,
    } as const;
    if (mayTarget(play.state, "slash", target) && (yield* demandUse(play, demand))) return;
    yield* lose(play, seat, equippedIn(play.state, seat, "weapon"), handAt(use.user), "give");
  },
};
