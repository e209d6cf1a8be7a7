import { standardGenerals } from "../../../services/games/sanguosha/packs/standard/generals/index.ts";
import { seatLimits } from "../../../services/games/sanguosha/rules/options.ts";
import { results } from "../../../services/games/sanguosha/rules/result/result-only.ts";
import { generalName } from "../../../services/games/sanguosha/words/names.ts";
import type { PaperGame } from "../../features/judge/paper/game.ts";

export const paper: PaperGame = {
  rules: results,
  seats: { ...seatLimits, usual: 8 },
  plainRole: "outlaw",
  customRoles: false,
  generals: { list: () => standardGenerals().map(({ id }) => id), nameOf: generalName },
  cardsOf: () => [],
};
