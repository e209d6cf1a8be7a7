import { sql } from "kysely";
import type { Sql } from "../../../statistics/scope.ts";

/** Of a seat, in JSON. A half-blood may win with the wolves, but is not one. Null stays null. */
function campOf(seat: string): Sql {
  return sql.raw(`case
    when ${seat} ->> 'side' = 'other' then 'other'
    when ${seat} ->> 'group' = 'wolf' then 'wolves'
    when ${seat} ->> 'group' <> 'wolf' then 'good' end`);
}

// These unpack the `figures` of a result. With seats chosen, what is somebody's
// doing (a badge won or passed on, a potion) is kept only where it was theirs.
export const relations: Sql = sql`
  seat_figures as (
    select match_id, seat, player_id, role, side, won, survived,
      (figures #>> '{election,stood}')::boolean as stood,
      (figures #>> '{election,withdrew}')::boolean as withdrew,
      (figures #>> '{election,elected}')::boolean as elected,
      (figures #>> '{ballots,cast}')::integer as ballots,
      (figures #>> '{ballots,onWolves}')::integer as ballots_on_wolves,
      figures -> 'plays' as plays
    from seated
  ),
  packs as (
    select match_id,
      max((figures #>> '{plays,falseClaimed,0}')::integer) as false_claimed,
      max((figures #>> '{plays,selfKnifed,0}')::integer) as self_knifed,
      max((figures #>> '{plays,exploded,0}')::integer) as exploded
    from seated where side = 'wolves' group by match_id
  ),
  elections as (
    select match_id, winner, own_seats,
      (figures #>> '{election,runoff}')::boolean as runoff,
      (figures #>> '{election,explosions}')::integer as explosions,
      figures #>> '{election,lost}' as lost,
      (figures #>> '{election,elected,seat}')::integer as sheriff,
      ${campOf("figures #> '{election,elected}'")} as sheriff_side,
      figures #>> '{election,elected,group}' = 'wolf' as sheriff_is_wolf,
      (figures #>> '{election,elected,won}')::boolean as sheriff_won
    from played where jsonb_typeof(figures -> 'election') = 'object'
  ),
  badges as (select * from elections where own_seats is null or sheriff = any(own_seats)),
  handovers as (
    select match_id, ${campOf("handover -> 'from'")} as giver,
      handover #>> '{to,group}' as heir
    from played, jsonb_array_elements(figures #> '{election,handovers}') as handover
    where not (handover ->> 'ruled')::boolean and handover -> 'forced' is null
      and (own_seats is null or (handover #>> '{from,seat}')::integer = any(own_seats))
  ),
  witches as (
    select match_id, (figures #>> '{potions,witch,won}')::boolean as won,
      (figures #>> '{potions,witch,seat}')::integer as witch,
      nullif(figures #> '{potions,antidote}', 'null') as antidote,
      nullif(figures #> '{potions,poison}', 'null') as poison
    from played where jsonb_typeof(figures -> 'potions') = 'object'
      and (own_seats is null or (figures #>> '{potions,witch,seat}')::integer = any(own_seats))
  ),
  potions as (
    select match_id, witch, won, potion, use is not null as used,
      (use ->> 'night')::integer as night,
      use #>> '{target,role}' as target, use #>> '{target,group}' = 'wolf' as on_wolf
    from witches, lateral (values ('antidote', antidote), ('poison', poison)) as uses (potion, use)
  )`;
