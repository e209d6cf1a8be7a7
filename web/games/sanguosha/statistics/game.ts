import { type FigureId, say } from "../../../../services/engine/figure-words.ts";
import { type Identity, identities } from "../../../../services/games/sanguosha/rules/options.ts";
import type {
  SanguoshaSeat,
  SanguoshaStatistics,
} from "../../../../services/games/sanguosha/statistics/replies.ts";
import { figureWords } from "../../../../services/games/sanguosha/words/figures.ts";
import { identityNames } from "../../../../services/games/sanguosha/words/identities.ts";
import type { GameFigures } from "../../../features/statistics/game.ts";
import type { Query } from "../../../shared/address/query.ts";
import type { Tone } from "../../../shared/ui/tag.tsx";
import { emblemOf } from "../emblem.ts";
import { Combat } from "./combat.tsx";
import { Generals } from "./generals.tsx";
import { MoreCards, PlayerCards, SeatSummary } from "./player.tsx";
import { Wins } from "./wins.tsx";

function identityOf({ table, key, measure }: FigureId): Identity | undefined {
  const about = [measure, ...(table === "generals" ? [] : (key?.split("/", 2) ?? []))];
  return identities.find((identity) => about.includes(identity));
}

function toneOf(figure: FigureId): Tone {
  return figure.measure === "draw" ? "plain" : (identityOf(figure) ?? "info");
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
  emblemOf(figure) {
    const identity = figure.table !== "generalsByIdentity" && identityOf(figure);
    return identity ? emblemOf(identity) : null;
  },
  headlines({ overall: { won, kills, damageDealt, damageTaken, rescues, friendlyDamage } }) {
    return [won, kills, damageDealt, damageTaken, rescues, friendlyDamage];
  },
  PlayerCards,
  MoreCards,
  SeatSummary,
};
