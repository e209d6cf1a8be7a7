import { sql } from "kysely";
import type { Sql } from "../../../statistics/scope.ts";

/** Unpacks the `figures` of a result. What a match has no record of stays null. */
export const relations: Sql = sql`
  seat_figures as (
    select match_id, seat, player_id, role as identity, won, survived,
      (select seats from matches where id = match_id) as seats,
      figures ->> 'general' as general,
      (figures ->> 'damageDealt')::integer as damage_dealt,
      (figures ->> 'damageTaken')::integer as damage_taken,
      (figures ->> 'friendlyDamage')::integer as friendly_damage,
      (figures ->> 'rescues')::integer as rescues,
      (figures ->> 'kills')::integer as kills,
      (figures ->> 'friendlyKills')::integer as friendly_kills
    from seated
  )`;
