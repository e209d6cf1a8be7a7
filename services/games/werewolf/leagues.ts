import type { Wording } from "../../engine/wording.ts";
import type { ListedFoul } from "../../league/regulations/replies.ts";
import { huashanFouls } from "./foul-lists.ts";
import type { HouseRules } from "./rules/house-rules.ts";
import type { WerewolfClocks } from "./rules/live/clocks.ts";

/** How a league plays, as its fans have recorded it. Its points are the scheme preset of its id. */
export interface League {
  readonly id: string;
  readonly name: Wording;
  /** Ids of board presets, the commonest first. */
  readonly boards: readonly string[];
  readonly rules: Partial<HouseRules>;
  readonly clocks: Partial<WerewolfClocks>;
  readonly fouls: readonly ListedFoul[];
}

export const huashan: League = {
  id: "huashan",
  name: { zh: "华山论剑", en: "Huashan Lunjian" },
  boards: [
    "standard",
    "nightmare",
    "wolf-beauty",
    "dreamer",
    "gargoyle",
    "blood-moon",
    "detective",
  ],
  rules: {
    packDisagrees: "no-kill",
    flippedBadge: "lost",
    fearLasts: "day",
    nightmareExplodes: false,
    selfKnife: "plain",
    idleNights: "limited",
    sheriffPkVote: 1,
    disqualified: "stays",
  },
  clocks: {
    election: 120,
    speech: 150,
    warning: 30,
    packFirstNight: 90,
    packSecondNight: 60,
    pack: 45,
    night: 15,
    shot: 30,
  },
  fouls: huashanFouls,
};

export const jingcheng: League = {
  id: "jingcheng-broadcast",
  name: { zh: "京城大师赛", en: "Beijing Masters" },
  boards: [
    "half-blood",
    "mechanical-wolf",
    "masquerade",
    "treasure-master",
    "trickery",
    "warden",
    "puppet",
    "wolf-sorcerer",
    "silencer",
    "silencer-half-blood",
    "debater",
    "wolf-beauty-hunter",
    "bear",
    "cupid",
    "ghost-bride",
    "standard",
    "wolf-king",
    "white-wolf-king",
    "gargoyle",
  ],
  rules: {
    idiot: "shown",
    electionRunoffVoters: "everyone-else",
    nightOrder: "guard-first",
    mechanicalGuard: "reflects",
    mechanicalKnife: "pierces",
    mechanicalShot: "next-dawn",
    shotAfter: "knife-or-exile",
    poisonedTakes: false,
    lastWolfCharm: false,
  },
  // No record has its clocks or its fouls.
  clocks: {},
  fouls: [],
};

export const jingchengOpen: League = {
  ...jingcheng,
  id: "jingcheng",
  name: { zh: "京城大师赛公开赛", en: "Beijing Masters open" },
};

export const leagues: readonly League[] = [huashan, jingcheng, jingchengOpen];
