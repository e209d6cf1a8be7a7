import { sql } from "kysely";
import type { Db } from "../../../../db/connection.ts";
import type { MatchPlan } from "./match-plan.ts";

// A day's matches go by the time at which they were stored, so a table's are stored by their numbers.

const numeric = new Intl.Collator("en", { numeric: true });

export function inOrderOfPlay(matchPlans: readonly MatchPlan[]): MatchPlan[] {
  return matchPlans.toSorted(({ match: one }, { match: other }) => {
    const byDay = (one?.playedOn ?? "").localeCompare(other?.playedOn ?? "");
    return byDay || numeric.compare(one?.number ?? "", other?.number ?? "");
  });
}

/** For one that came late, as when it was refused at first: the day's matches swap their times. */
export async function reorder(db: Db, matchPlans: readonly MatchPlan[]): Promise<void> {
  const ids = inOrderOfPlay(matchPlans).flatMap(({ id }) => id ?? []);
  await sql`
    with own as (
      select id, played_on, created_at,
        row_number() over (partition by played_on order by place) as wanted,
        row_number() over (partition by played_on order by created_at) as present
      from unnest(${ids}::uuid[]) with ordinality as listed (id, place) join matches using (id)
      where fingerprint like 'table:%' and played_on is not null
    )
    update matches set created_at = other.created_at
    from own join own as other on (other.played_on, other.present) = (own.played_on, own.wanted)
    where matches.id = own.id and own.wanted <> own.present`.execute(db);
}
