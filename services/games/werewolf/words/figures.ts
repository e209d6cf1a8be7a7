import {
  commonWords,
  type FigureWords,
  monthName,
  type RowNamer,
  rowNamerOf,
  say,
} from "../../../engine/figure-words.ts";
import type { Wording } from "../../../engine/wording.ts";
import { roleName } from "../roles/index.ts";
import { boardName } from "../rules/presets.ts";
import type { PlayName } from "../rules/result/plays.ts";
import { skillOf } from "../rules/skills/index.ts";
import { noBadgeReasons, victories, winnerNames } from "./names.ts";

const { won, ownWon, survived, called } = commonWords;
const share = say("占比", "Share");
const witchWon = say("女巫胜率", "Witch won");
const onWolf = say("用在狼人身上", "On a wolf");
const bySide = {
  wonAsWolf: say("狼人胜率", "Won as a wolf"),
  wonAsGood: say("好人胜率", "Won as good"),
};
const ofSeats = {
  won,
  survived,
  stood: say("上警率", "Stood"),
  withdrew: say("退水率", "Withdrew"),
  elected: say("当选率", "Elected"),
};

const plays: Readonly<Record<PlayName, Wording>> = {
  sidedRight: say("站对边率", "Sided with the real seer"),
  checksOnWolves: say("验中狼率", "Checks on wolves"),
  poisonOnWolves: say("毒中狼率", "Poison on wolves"),
  shotsOnWolves: say("枪中狼率", "Shots on wolves"),
  strikesOnWolves: say("其他技能中狼率", "Other strikes on wolves"),
  exiledAsGood: say("好人被抗推率", "Exiled as good"),
  exiledAsWolf: say("狼人被放逐率", "Exiled as a wolf"),
  falseClaimed: say("悍跳率", "False seer claims"),
  falseClaimElected: say("悍跳得警徽率", "False claim won the badge"),
  selfKnifed: say("自刀率", "Self-knifed"),
  exploded: say("自爆率", "Exploded"),
};

export const measureNames = {
  outcomes: { ...victories, called },
  months: { ...victories, won: ownWon },
  boards: { ...victories, won: ownWon },
  overall: { ...ofSeats, ...bySide, ballotsOnWolves: say("投狼率", "Ballots on wolves"), ...plays },
  packs: {
    falseClaimed: say("有人悍跳", "A wolf claimed seer"),
    selfKnifed: say("有人自刀", "A wolf was self-knifed"),
    exploded: say("有人自爆", "A wolf exploded"),
  },
  sides: ofSeats,
  roles: ofSeats,
  seats: { won, ...bySide },
  elections: {
    elected: say("选出警长", "Sheriff elected"),
    lost: say("警徽流失", "Badge lost"),
    runoff: say("平票PK", "Went to a runoff"),
    exploded: say("警上自爆", "A wolf exploded"),
  },
  lostBadges: { share },
  sheriffs: { wolf: say("警长是狼人", "Sheriff was a wolf"), won: say("警长获胜", "Sheriff won") },
  badgeSides: { share, ...victories },
  handovers: {
    toGod: say("传给神", "To a god"),
    toVillager: say("传给民", "To a villager"),
    toWolf: say("传给狼", "To a wolf"),
    toThird: say("传给第三方", "To a third card"),
    torn: say("撕警徽", "Torn"),
  },
  potions: {
    used: say("使用率", "Used"),
    unused: say("未使用", "Unused"),
    onWolf,
    wonUsed: say("用了时的胜率", "Won when used"),
    wonUnused: say("没用时的胜率", "Won when unused"),
    wonOnWolf: say("用在狼人身上时的胜率", "Won when on a wolf"),
    wonOnGood: say("用在好人身上时的胜率", "Won when on good"),
  },
  potionPairs: { share, won: witchWon },
  antidoteNights: { share, onWolf, won: witchWon },
  poisonNights: { share, onWolf, won: witchWon },
  antidoteTargets: { share, won: witchWon },
  poisonTargets: { share, won: witchWon },
} satisfies FigureWords["measures"];

export type TableName = keyof typeof measureNames;
export type MeasureName<Table extends TableName> = keyof (typeof measureNames)[Table] & string;

const tables: Readonly<Record<TableName, Wording>> = {
  ...commonWords.tables,
  boards: say("按板子", "By board"),
  packs: say("每局的狼队", "The pack, by match"),
  sides: say("按阵营", "By side"),
  roles: say("按身份", "By role"),
  seats: say("按座位", "By seat"),
  elections: say("警长竞选", "Sheriff elections"),
  lostBadges: say("警徽为何流失", "Why the badge was lost"),
  sheriffs: say("警长", "The sheriff"),
  badgeSides: say("警徽与胜负", "The badge and the winner"),
  handovers: say("警徽去向", "Where the badge goes"),
  potions: say("用药", "Potions"),
  potionPairs: say("用了几瓶药", "Which potions were used"),
  antidoteNights: say("第几夜用解药", "The night of the antidote"),
  poisonNights: say("第几夜用毒药", "The night of the poison"),
  antidoteTargets: say("解药给了谁", "Who got the antidote"),
  poisonTargets: say("毒药毒了谁", "Who got the poison"),
};

const night: RowNamer = (key) => say(`第${key}夜`, `Night ${key}`);
const sheriffs = rowNamerOf({
  good: say("好人警长", "Good sheriff"),
  wolves: say("狼人警长", "Wolf sheriff"),
  other: say("第三方警长", "Third-side sheriff"),
  none: say("警徽流失", "Badge lost"),
});

const rows: Readonly<Partial<Record<TableName, RowNamer>>> = {
  months: monthName,
  boards: boardName,
  sides: rowNamerOf(winnerNames),
  roles: roleName,
  seats: (key) => say(`${key}号`, `Seat ${key}`),
  lostBadges: rowNamerOf(noBadgeReasons),
  badgeSides: sheriffs,
  handovers: sheriffs,
  potions: rowNamerOf({ antidote: skillOf("antidote").name, poison: skillOf("poison").name }),
  potionPairs: rowNamerOf({
    both: say("两瓶都用", "Both"),
    antidote: say("只用解药", "Antidote only"),
    poison: say("只用毒药", "Poison only"),
    neither: say("都没用", "Neither"),
  }),
  antidoteNights: night,
  poisonNights: night,
  antidoteTargets: roleName,
  poisonTargets: roleName,
};

export const figureWords: FigureWords = {
  game: say("狼人杀", "Werewolf"),
  tables,
  measures: measureNames,
  rows,
};
