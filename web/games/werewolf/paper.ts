import { makeBoard, seatLimits } from "../../../services/games/werewolf/rules/board.ts";
import type { CommandOf } from "../../../services/games/werewolf/rules/commands.ts";
import { results } from "../../../services/games/werewolf/rules/result/result-only.ts";
import type { PaperGame } from "../../features/judge/paper/game.ts";

export const paper: PaperGame = {
  rules: results,
  seats: { ...seatLimits, usual: 12 },
  plainRole: "villager",
  customRoles: true,
  cardsOf(setUp) {
    const cards = makeBoard((setUp as CommandOf<"set-up">).board);
    return cards.map(({ role, group }) => ({ role, group }));
  },
};
