import { average, type FigureTable, howOften, partOf } from "../../../statistics/figure-table.ts";
import type { MeasureName, TableName } from "../words/figures.ts";

const victories = {
  lord: howOften("winner = 'lord'"),
  outlaw: howOften("winner = 'outlaw'"),
  usurper: howOften("winner = 'usurper'"),
  draw: howOften("winner = 'draw'"),
};
const ofMatches = { ...victories, won: howOften("own_won", "own_seat is not null") };
const won = howOften("won");
/** A Usurper has no friend to hurt, and would only dilute the rate. */
const withFriends = (amount: string): string =>
  `case when identity <> 'usurper' then ${amount} end`;
const ofSeats = {
  won,
  survived: howOften("survived", "survived is not null"),
  damageDealt: average("damage_dealt"),
  damageTaken: average("damage_taken"),
  rescues: average("rescues"),
  kills: average("kills"),
  friendlyDamage: partOf("friendly_damage", withFriends("damage_dealt")),
  friendlyKills: partOf("friendly_kills", withFriends("kills")),
};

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
    measures: ofMatches,
  },
  sizes: { from: "played", key: "seats", inKeyOrder: true, measures: ofMatches },

  overall: {
    from: "seat_figures",
    measures: {
      ...ofSeats,
      wonAsLord: howOften("won", "identity = 'lord'"),
      wonAsMinister: howOften("won", "identity = 'minister'"),
      wonAsOutlaw: howOften("won", "identity = 'outlaw'"),
      wonAsUsurper: howOften("won", "identity = 'usurper'"),
    },
  },
  identities: { from: "seat_figures", key: "identity", inKeyOrder: true, measures: ofSeats },
  identitiesBySize: {
    from: "seat_figures",
    key: "seats || '/' || identity",
    inKeyOrder: true,
    measures: { won },
  },
  generals: { from: "seat_figures", key: "general", measures: ofSeats },
  generalsByIdentity: {
    from: "seat_figures",
    key: "identity || '/' || general",
    measures: { won },
  },
};
