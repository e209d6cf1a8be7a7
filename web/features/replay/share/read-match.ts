import type { AwardSheet, MatchAwards } from "../../../../services/league/awards/replies.ts";
import type { DayList, Evening } from "../../../../services/league/match-days/replies.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";
import { isPublished } from "../../../shared/address/host.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { api } from "../../../shared/api/client.ts";
import { asApiError } from "../../../shared/api/error.ts";
import { awardsPath } from "../../league/awards/use-sheet.ts";
import { daysPath } from "../../league/match-days/day.ts";
import { eveningPath } from "../../league/match-days/evening/use-evening.ts";

export interface SharedMatch {
  readonly match: FullMatch;
  readonly sheet: AwardSheet | null;
  readonly evening: Evening | null;
}

/** Whoever has only a link to the match may not read its season. */
async function ifAllowed<Reply>(path: string): Promise<Reply | null> {
  try {
    return await api<Reply>(path);
  } catch (error) {
    if (asApiError(error).passing) throw error;
    return null;
  }
}

/** Read afresh, so that a correction is in the picture. */
export async function readSharedMatch(club: string, id: string): Promise<SharedMatch> {
  const [match, awards, days] = await Promise.all([
    api<FullMatch>(`/api/clubs/${club}/matches/${id}`),
    ifAllowed<MatchAwards>(awardsPath(club, id)),
    isPublished ? null : ifAllowed<DayList>(withQuery(daysPath(club), { match: id })),
  ]);
  const sheet = awards?.sheet ?? null;
  if (!sheet?.place || isPublished) return { match, sheet, evening: null };
  const day = days?.days[0];
  const path = eveningPath(club, sheet.place.season.id, day?.playedOn ?? sheet.day, day?.id);
  const evening = await ifAllowed<Evening>(path);
  // Outside a match day, one match makes no evening.
  const counted = evening?.matches.filter(({ state }) => state === "counted").length ?? 0;
  return { match, sheet, evening: counted > (day ? 0 : 1) ? evening : null };
}
