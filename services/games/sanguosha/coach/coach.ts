import type { GameCoach } from "../../server-game.ts";
import { sanguoshaPlayouts as playoutRules } from "./playout/rules.ts";
import { slipsOf } from "./playout/slips.ts";
import { teaching } from "./teaching/teaching.ts";

export const coach: GameCoach = { teaching, playoutRules, slipsOf, moduleUrl: import.meta.url };
