import { how, type Measure, partOf, share, type Table } from "../../../statistics/table.ts";
import { type PlayName, playNames } from "../rules/result/plays.ts";
import type { MeasureName, TableName } from "../words/figures.ts";

const victories = {
  wolves: how("winner = 'wolves'"),
  good: how("winner = 'good'"),
  other: how("winner = 'other'"),
};
const ownWon = how("own_won", "own_seat is not null");
const won = how("won");
const wonBySide = {
  wonAsWolf: how("won", "side = 'wolves'"),
  wonAsGood: how("won", "side = 'good'"),
};
const ofSeats = {
  won,
  survived: how("survived", "survived is not null"),
  stood: how("stood", "stood is not null"),
  withdrew: how("withdrew", "stood"),
  elected: how("elected", "stood"),
};
const ballotsOnWolves = {
  count: "case when side = 'good' then coalesce(ballots_on_wolves, 0) else 0 end",
  of: "case when side = 'good' then coalesce(ballots, 0) else 0 end",
};
const onWolf = how("on_wolf", "used");
const plays = Object.fromEntries(
  playNames.map((name) => {
    const part = (index: number): string => `(plays #>> '{${name},${index}}')::integer`;
    return [name, partOf(part(0), part(1))];
  }),
) as Record<PlayName, Measure>;
const byAnyWolf = (column: string): Measure => how(`${column} > 0`, `${column} is not null`);

function nightsOf(potion: string): Table<MeasureName<"poisonNights">> {
  const from = `potions where potion = '${potion}'`;
  return { from, key: "night", inKeyOrder: true, measures: { share, onWolf, won } };
}

function targetsOf(potion: string): Table<MeasureName<"poisonTargets">> {
  return { from: `potions where potion = '${potion}'`, key: "target", measures: { share, won } };
}

/** docs/statistics.md says each of these in words. */
export const tables: { readonly [Name in TableName]: Table<MeasureName<Name>> } = {
  outcomes: {
    from: "played",
    measures: {
      ...victories,
      called: how("(figures ->> 'called')::boolean", "figures -> 'called' is not null"),
    },
  },
  months: {
    from: "played",
    key: "to_char(played_on, 'YYYY-MM')",
    inKeyOrder: true,
    measures: { ...victories, won: ownWon },
  },
  boards: { from: "played", key: "board", measures: { ...victories, won: ownWon } },

  overall: { from: "hands", measures: { ...ofSeats, ...wonBySide, ballotsOnWolves, ...plays } },
  packs: {
    from: "packs",
    measures: {
      falseClaimed: byAnyWolf("false_claimed"),
      selfKnifed: byAnyWolf("self_knifed"),
      exploded: byAnyWolf("exploded"),
    },
  },
  sides: { from: "hands", key: "side", inKeyOrder: true, measures: ofSeats },
  roles: { from: "hands", key: "role", measures: ofSeats },
  seats: { from: "hands", key: "seat", inKeyOrder: true, measures: { won, ...wonBySide } },

  elections: {
    from: "elections",
    measures: {
      elected: how("sheriff is not null"),
      lost: how("sheriff is null"),
      runoff: how("runoff"),
      exploded: how("explosions > 0"),
    },
  },
  lostBadges: { from: "elections", key: "lost", measures: { share } },
  sheriffs: {
    from: "badges where sheriff is not null",
    measures: { wolf: how("sheriff_side = 'wolves'"), won: how("sheriff_won") },
  },
  badgeSides: {
    from: "badges",
    key: "coalesce(sheriff_side, 'none')",
    inKeyOrder: true,
    measures: { share, ...victories },
  },
  handovers: {
    from: "handovers",
    key: "giver",
    inKeyOrder: true,
    measures: {
      toGod: how("heir = 'god'"),
      toVillager: how("heir = 'villager'"),
      toWolf: how("heir = 'wolf'"),
      torn: how("heir is null"),
    },
  },

  potions: {
    from: "potions",
    key: "potion",
    inKeyOrder: true,
    measures: {
      used: how("used"),
      unused: how("not used"),
      onWolf,
      wonUsed: how("won", "used"),
      wonUnused: how("won", "not used"),
      wonOnWolf: how("won", "on_wolf"),
      wonOnGood: how("won", "not on_wolf"),
    },
  },
  potionPairs: {
    from: "witches",
    key: `case
      when antidote is not null and poison is not null then 'both'
      when antidote is not null then 'antidote'
      when poison is not null then 'poison'
      else 'neither' end`,
    measures: { share, won },
  },
  antidoteNights: nightsOf("antidote"),
  poisonNights: nightsOf("poison"),
  antidoteTargets: targetsOf("antidote"),
  poisonTargets: targetsOf("poison"),
};
