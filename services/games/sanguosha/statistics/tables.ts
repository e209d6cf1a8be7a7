import { average, how, partOf, type Table } from "../../../statistics/table.ts";
import type { MeasureName, TableName } from "../words/figures.ts";

const victories = {
  lord: how("winner = 'lord'"),
  outlaw: how("winner = 'outlaw'"),
  usurper: how("winner = 'usurper'"),
  draw: how("winner = 'draw'"),
};
const ofMatches = { ...victories, won: how("own_won", "own_seat is not null") };
const won = how("won");
/** A Usurper has no friend to hurt, and would only dilute the rate. */
const withFriends = (amount: string): string =>
  `case when identity <> 'usurper' then ${amount} end`;
const ofSeats = {
  won,
  survived: how("survived", "survived is not null"),
  damageDealt: average("damage_dealt"),
  damageTaken: average("damage_taken"),
  rescues: average("rescues"),
  kills: average("kills"),
  friendlyDamage: partOf("friendly_damage", withFriends("damage_dealt")),
  friendlyKills: partOf("friendly_kills", withFriends("kills")),
};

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
    measures: ofMatches,
  },
  sizes: { from: "played", key: "seats", inKeyOrder: true, measures: ofMatches },

  overall: {
    from: "hands",
    measures: {
      ...ofSeats,
      wonAsLord: how("won", "identity = 'lord'"),
      wonAsMinister: how("won", "identity = 'minister'"),
      wonAsOutlaw: how("won", "identity = 'outlaw'"),
      wonAsUsurper: how("won", "identity = 'usurper'"),
    },
  },
  identities: { from: "hands", key: "identity", inKeyOrder: true, measures: ofSeats },
  identitiesBySize: {
    from: "hands",
    key: "seats || '/' || identity",
    inKeyOrder: true,
    measures: { won },
  },
  generals: { from: "hands", key: "general", measures: ofSeats },
  generalsByIdentity: { from: "hands", key: "identity || '/' || general", measures: { won } },
};
