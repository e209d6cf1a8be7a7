import type {
  SanguoshaSeat,
  SanguoshaStatistics,
} from "../../../services/analytics/sanguosha/replies.ts";
import { type FigureId, say } from "../../../services/games/figure-words.ts";
import { identities } from "../../../services/games/sanguosha/options.ts";
import { figureWords } from "../../../services/games/sanguosha/words/figures.ts";
import { identityNames } from "../../../services/games/sanguosha/words/names.ts";
import type { Query } from "../../address/query.ts";
import type { Tone } from "../../ui/tag.tsx";
import type { GameFigures } from "../game.ts";
import { Combat } from "./combat.tsx";
import { Generals } from "./generals.tsx";
import { MoreCards, Part, PlayerCards } from "./player.tsx";
import { Wins } from "./wins.tsx";

function toneOf({ table, key, measure }: FigureId): Tone {
  if (measure === "draw") return "plain";
  const about = [measure, ...(table === "generals" ? [] : (key?.split("/", 2) ?? []))];
  return identities.find((identity) => about.includes(identity)) ?? "info";
}

const moments: Readonly<Record<string, Query>> = {
  survived: { moment: "death" },
  damageDealt: { moment: "damage" },
  kills: { moment: "kill" },
  rescues: { moment: "rescue" },
  friendlyDamage: { moment: "damage", relation: "friend" },
  friendlyKills: { moment: "kill", relation: "friend" },
};

export const sanguoshaFigures: GameFigures<SanguoshaStatistics, SanguoshaSeat> = {
  id: "sanguosha",
  words: figureWords,
  topics: [
    { id: "wins", Figures: Wins },
    { id: "generals", Figures: Generals },
    { id: "combat", Figures: Combat },
  ],
  columns: ["won", "damageDealt", "kills", "rescues", "friendlyDamage"],
  draw: "draw",
  sides: {
    lord: say("主忠", "Lord's side"),
    outlaw: identityNames.outlaw,
    usurper: identityNames.usurper,
  },
  momentsOf: (measure) => moments[measure] ?? null,
  toneOf,
  headlines({ overall: { won, kills, damageDealt, damageTaken, rescues, friendlyDamage } }) {
    return [won, kills, damageDealt, damageTaken, rescues, friendlyDamage];
  },
  PlayerCards,
  MoreCards,
  Part,
};
