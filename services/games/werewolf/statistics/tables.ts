import {
  type FigureTable,
  howOften,
  type Measure,
  partOf,
  share,
} from "../../../statistics/figure-table.ts";
import { type PlayName, playNames } from "../rules/result/plays.ts";
import type { MeasureName, TableName } from "../words/figures.ts";

const victories = {
  wolves: howOften("winner = 'wolves'"),
  good: howOften("winner = 'good'"),
  other: howOften("winner = 'other'"),
};
const ownWon = howOften("own_won", "own_seat is not null");
const won = howOften("won");
const wonBySide = {
  wonAsWolf: howOften("won", "side = 'wolves'"),
  wonAsGood: howOften("won", "side = 'good'"),
};
const ofSeats = {
  won,
  survived: howOften("survived", "survived is not null"),
  stood: howOften("stood", "stood is not null"),
  withdrew: howOften("withdrew", "stood"),
  elected: howOften("elected", "stood"),
};
const ballotsOnWolves = {
  count: "case when side = 'good' then coalesce(ballots_on_wolves, 0) else 0 end",
  of: "case when side = 'good' then coalesce(ballots, 0) else 0 end",
};
const onWolf = howOften("on_wolf", "used");
const plays = Object.fromEntries(
  playNames.map((name) => {
    const part = (index: number): string => `(plays #>> '{${name},${index}}')::integer`;
    return [name, partOf(part(0), part(1))];
  }),
) as Record<PlayName, Measure>;
const byAnyWolf = (column: string): Measure => howOften(`${column} > 0`, `${column} is not null`);

function nightsOf(potion: string): FigureTable<MeasureName<"poisonNights">> {
  const from = `potions where potion = '${potion}'`;
  return { from, key: "night", inKeyOrder: true, measures: { share, onWolf, won } };
}

function targetsOf(potion: string): FigureTable<MeasureName<"poisonTargets">> {
  return {
    from: `potions where potion = '${potion}'`,
    key: "target",
    keyedBy: "role",
    measures: { share, won },
  };
}

/** docs/statistics.md says each of these in words. */
export const tables: { readonly [Name in TableName]: FigureTable<MeasureName<Name>> } = {
  outcomes: {
    from: "played",
    measures: {
      ...victories,
      called: howOften("(figures ->> 'called')::boolean", "figures -> 'called' is not null"),
    },
  },
  months: {
    from: "played",
    key: "to_char(played_on, 'YYYY-MM')",
    inKeyOrder: true,
    measures: { ...victories, won: ownWon },
  },
  boards: {
    from: "played",
    key: "board",
    keyedBy: "board",
    measures: { ...victories, won: ownWon },
  },

  overall: {
    from: "seat_figures",
    measures: { ...ofSeats, ...wonBySide, ballotsOnWolves, ...plays },
  },
  packs: {
    from: "packs",
    measures: {
      falseClaimed: byAnyWolf("false_claimed"),
      selfKnifed: byAnyWolf("self_knifed"),
      exploded: byAnyWolf("exploded"),
    },
  },
  sides: { from: "seat_figures", key: "side", inKeyOrder: true, measures: ofSeats },
  roles: { from: "seat_figures", key: "role", keyedBy: "role", measures: ofSeats },
  seats: { from: "seat_figures", key: "seat", inKeyOrder: true, measures: { won, ...wonBySide } },

  elections: {
    from: "elections",
    measures: {
      elected: howOften("sheriff is not null"),
      lost: howOften("sheriff is null"),
      runoff: howOften("runoff"),
      exploded: howOften("explosions > 0"),
    },
  },
  lostBadges: { from: "elections", key: "lost", measures: { share } },
  sheriffs: {
    from: "badges where sheriff is not null",
    measures: { wolf: howOften("sheriff_is_wolf"), won: howOften("sheriff_won") },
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
      toGod: howOften("heir = 'god'"),
      toVillager: howOften("heir = 'villager'"),
      toWolf: howOften("heir = 'wolf'"),
      toThird: howOften("heir = 'third'"),
      torn: howOften("heir is null"),
    },
  },

  potions: {
    from: "potions",
    key: "potion",
    inKeyOrder: true,
    measures: {
      used: howOften("used"),
      unused: howOften("not used"),
      onWolf,
      wonUsed: howOften("won", "used"),
      wonUnused: howOften("won", "not used"),
      wonOnWolf: howOften("won", "on_wolf"),
      wonOnGood: howOften("won", "not on_wolf"),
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
