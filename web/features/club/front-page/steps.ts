import type { ListedDay } from "../../../../services/league/match-days/replies.ts";
import type { TableKey } from "../../../../services/league/match-days/requests.ts";
import type { ListedSeason } from "../../../../services/league/seasons/replies.ts";
import type { ListedMatch } from "../../../../services/matches/replies.ts";

export type Step =
  | { readonly kind: "table"; readonly day: ListedDay; readonly at: TableKey }
  | { readonly kind: "resume"; readonly match: ListedMatch }
  | { readonly kind: "checkIn" | "seat"; readonly day: ListedDay }
  | { readonly kind: "confirm" | "plan"; readonly season: ListedSeason }
  | { readonly kind: "start" };

interface Work {
  readonly today: string;
  /** The days with a table that waits for this judge. */
  readonly sent: readonly ListedDay[];
  /** The judge's own running matches with cards. */
  readonly judging: readonly ListedMatch[];
  readonly upcoming: readonly ListedDay[];
  readonly openSeasons: readonly ListedSeason[];
}

/** People who are waiting come before paperwork, and tonight before what was left on another day. */
export function chooseStep({ today, sent, judging, upcoming, openSeasons }: Work): Step {
  const underWay = judging.find(({ playedOn }) => playedOn === today);
  if (underWay) return { kind: "resume", match: underWay };

  const [sentDay] = sent;
  if (sentDay?.yours[0]) return { kind: "table", day: sentDay, at: sentDay.yours[0] };

  const tonight = upcoming.find(({ playedOn }) => playedOn === today);
  if (tonight?.tables === 0) {
    return { kind: tonight.present === 0 ? "checkIn" : "seat", day: tonight };
  }

  const withDrafts = openSeasons.find(({ drafts }) => drafts > 0);
  if (withDrafts) return { kind: "confirm", season: withDrafts };
  if (tonight) return { kind: "seat", day: tonight };
  if (judging[0]) return { kind: "resume", match: judging[0] };
  if (openSeasons[0] && upcoming.length === 0) return { kind: "plan", season: openSeasons[0] };
  return { kind: "start" };
}
