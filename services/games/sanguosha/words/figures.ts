import {
  commonWords,
  type FigureWords,
  monthName,
  type RowNamer,
  rowNamerOf,
  say,
} from "../../../engine/figure-words.ts";
import { joined, type Wording } from "../../../engine/wording.ts";
import { identityNames, victories } from "./identities.ts";
import { generalName } from "./names.ts";

const { won, ownWon, survived, called } = commonWords;
const ofSeats = {
  won,
  survived,
  damageDealt: say("场均伤害", "Damage dealt"),
  damageTaken: say("场均承伤", "Damage taken"),
  rescues: say("场均救人", "Rescues"),
  kills: say("场均击杀", "Kills"),
  friendlyDamage: say("误伤率", "Friendly fire"),
  friendlyKills: say("误杀率", "Friendly kills"),
};

export const measureNames = {
  outcomes: { ...victories, called },
  months: { ...victories, won: ownWon },
  sizes: { ...victories, won: ownWon },
  overall: {
    ...ofSeats,
    wonAsLord: say("主公胜率", "Won as Lord"),
    wonAsMinister: say("忠臣胜率", "Won as Minister"),
    wonAsOutlaw: say("反贼胜率", "Won as Outlaw"),
    wonAsUsurper: say("内奸胜率", "Won as Usurper"),
  },
  identities: ofSeats,
  identitiesBySize: { won },
  generals: ofSeats,
  generalsByIdentity: { won },
} satisfies FigureWords["measures"];

export type TableName = keyof typeof measureNames;
export type MeasureName<Table extends TableName> = keyof (typeof measureNames)[Table] & string;

const tables: Readonly<Record<TableName, Wording>> = {
  ...commonWords.tables,
  sizes: say("按人数", "By table size"),
  identities: say("按身份", "By identity"),
  identitiesBySize: say("各人数下的身份", "Identities by table size"),
  generals: say("按武将", "By general"),
  generalsByIdentity: say("各身份下的武将", "Generals by identity"),
};

/** The halves of a key such as `8/lord` or `lord/cao-cao`. Only the second can be typed text. */
export function halvesOf(key: string): [string, string] {
  const cut = key.indexOf("/");
  return [key.slice(0, cut), key.slice(cut + 1)];
}

const identity = rowNamerOf(identityNames);
const size: RowNamer = (key) => say(`${key}人局`, `${key} players`);

function pair(outer: RowNamer, inner: RowNamer): RowNamer {
  return (key) => {
    const [first, second] = halvesOf(key);
    return joined([outer(first) ?? [], inner(second) ?? []].flat(), say(" · ", " · "));
  };
}

const rows: Readonly<Partial<Record<TableName, RowNamer>>> = {
  months: monthName,
  sizes: size,
  identities: identity,
  identitiesBySize: pair(size, identity),
  generals: generalName,
  generalsByIdentity: pair(identity, generalName),
};

export const figureWords: FigureWords = {
  game: say("三国杀", "Sanguosha"),
  tables,
  measures: measureNames,
  rows,
};
