import { boardName } from "../../../services/games/sanguosha/rules/board.ts";
import { type Identity, identities } from "../../../services/games/sanguosha/rules/options.ts";
import { identityNames, victories } from "../../../services/games/sanguosha/words/identities.ts";
import type { GameNames } from "../game.ts";
import { emblemOf } from "./emblem.ts";
import "./colours.css";

declare module "../../shared/ui/tag.tsx" {
  interface Tones extends Record<Identity, true> {}
}

export const names: GameNames = {
  usualBoards: ["5", "8"],
  boardName,
  roleName: (role) => identityNames[role as Identity],
  emblemOf,
  victories,
  sideTone: (side) => identities.find((identity) => identity === side) ?? "plain",
};
