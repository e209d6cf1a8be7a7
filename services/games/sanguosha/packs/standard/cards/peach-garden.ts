import { noTargets } from "../../../rules/choice.ts";
import { heal } from "../../../rules/flows/damage.ts";
import { reaches } from "../../../rules/flows/use.ts";
import { actionOrder, isWounded } from "../../../rules/seats.ts";
import type { CardRule } from "./card.ts";

export const peachGarden: CardRule = {
  id: "peach-garden",
  kind: "trick",
  name: { zh: "桃园结义", en: "Peach Garden" },
  text: {
    zh: "所有受伤的角色各回复 1 点体力。",
    en: "Every wounded player heals 1.",
  },
  aims: () => [noTargets],
  targetsOf: (state) => actionOrder(state),
  *effect(play, use) {
    for (const seat of use.targets) {
      if (isWounded(play.state, seat) && (yield* reaches(play, use, seat)))
        heal(play, seat, use.user, "peach-garden");
    }
  },
};
