import type { FigureId } from "../../../../services/engine/figure-words.ts";
import { builtInRole } from "../../../../services/games/werewolf/roles/index.ts";
import type {
  WerewolfSeat,
  WerewolfStatistics,
} from "../../../../services/games/werewolf/statistics/replies.ts";
import { figureWords } from "../../../../services/games/werewolf/words/figures.ts";
import { winnerNames } from "../../../../services/games/werewolf/words/names.ts";
import type { GameFigures } from "../../../features/statistics/game.ts";
import type { Query } from "../../../shared/address/query.ts";
import type { Tone } from "../../../shared/ui/tag.tsx";
import { emblemOf } from "../emblem.ts";
import { MoreCards, PlayerCards } from "./player-cards.tsx";
import { Plays } from "./plays.tsx";
import { Potions } from "./potions.tsx";
import { SeatSummary } from "./seat-summary.tsx";
import { Sheriff } from "./sheriff.tsx";
import { Wins } from "./wins.tsx";

const [wolves, good] = ["wolf", "god,villager"];

/** A strength is shown by its hits, and a weakness by its misses. */
function momentsOf(measure: string, verdict: "better" | "worse"): Query | null {
  const on = verdict === "better" ? wolves : good;
  const searches: Readonly<Record<string, Query>> = {
    ballotsOnWolves: { moment: "ballot", by: good, on },
    sidedRight: { moment: "sheriff-ballot", by: good, on: verdict === "better" ? good : wolves },
    checksOnWolves: { moment: "check", on },
    poisonOnWolves: { moment: "poison", on },
    shotsOnWolves: { moment: "shot", by: good, on },
    elected: { moment: verdict === "better" ? "elected" : "stood" },
    falseClaimElected: { moment: "false-claim", by: wolves },
    exiledAsGood: { moment: "exiled", by: good },
    exiledAsWolf: { moment: "exiled", by: wolves },
  };
  return searches[measure] ?? null;
}

const groupTones = { wolf: "wolves", god: "god", villager: "good", third: "third" } as const;
const tones = new Map<string | null, Tone>([
  ["wolves", "wolves"],
  ["wolf", "wolves"],
  ["wonAsWolf", "wolves"],
  ["toWolf", "wolves"],
  ["good", "good"],
  ["wonAsGood", "good"],
  ["toVillager", "good"],
  ["toGod", "god"],
  ["other", "third"],
  ["toThird", "third"],
  ["torn", "plain"],
]);

function toneOf({ key, measure }: FigureId): Tone {
  const role = key === null ? undefined : builtInRole(key);
  return tones.get(measure) ?? tones.get(key) ?? (role ? groupTones[role.group] : "info");
}

const ofRoles = ["roles", "antidoteTargets", "poisonTargets"];

export const werewolfFigures: GameFigures<WerewolfStatistics, WerewolfSeat> = {
  id: "werewolf",
  words: figureWords,
  topics: [
    { id: "wins", Figures: Wins },
    { id: "sheriff", Figures: Sheriff },
    { id: "potions", Figures: Potions },
    { id: "plays", Figures: Plays },
  ],
  columns: ["won", "wonAsGood", "wonAsWolf", "survived", "ballotsOnWolves"],
  sides: { good: winnerNames.good, wolves: winnerNames.wolves, other: winnerNames.other },
  momentsOf,
  toneOf,
  emblemOf: ({ table, key }) => (key && ofRoles.includes(table) ? emblemOf(key) : null),
  headlines({ overall: { won, survived, wonAsGood, wonAsWolf } }) {
    return [won, survived, wonAsGood, wonAsWolf];
  },
  PlayerCards,
  MoreCards,
  SeatSummary,
};
