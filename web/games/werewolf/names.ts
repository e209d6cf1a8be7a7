import { roleName } from "../../../services/games/werewolf/roles/index.ts";
import { makeBoardKey } from "../../../services/games/werewolf/rules/board.ts";
import { boardName, presets } from "../../../services/games/werewolf/rules/presets.ts";
import { victories } from "../../../services/games/werewolf/words/names.ts";
import type { GameNames } from "../game.ts";
import { emblemOf } from "./emblem.ts";
import "./colours.css";

declare module "../../shared/ui/tag.tsx" {
  interface Tones extends Record<"wolves" | "good" | "god" | "third", true> {}
}

export const names: GameNames = {
  usualBoards: presets.map(({ board }) => makeBoardKey(board)),
  boardName,
  roleName,
  emblemOf,
  victories,
  sideTone: (side) => (side === "wolves" || side === "good" ? side : "third"),
};
