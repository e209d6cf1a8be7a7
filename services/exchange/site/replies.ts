import { z } from "zod";
import type { Infer } from "../../engine/reply-schemas.ts";
import type { LatestResult } from "../../league/front-page/replies.ts";
import type { NamedRef } from "../../league/reply-schemas.ts";

/** `site.json`, which a viewer reads first and never from a cache. */
export interface SiteIndex {
  readonly publishedAt: string;
  readonly viewer: { readonly scripts: readonly string[]; readonly styles: string };
  /** The club's slug. */
  readonly club: string;
  readonly season: string;
  /** The ids that have a page. */
  readonly pages: Readonly<Record<"matches" | "players" | "teams" | "days", readonly string[]>>;
}

/** One page of the season's matches, the latest first, or one match day's. */
export interface SiteResults {
  readonly results: readonly LatestResult[];
  readonly total: number;
  readonly page: number;
  readonly pageSize: number;
}

/** Those who have a page, by name. */
export interface SitePlayers {
  readonly players: readonly { readonly player: NamedRef; readonly team: NamedRef | null }[];
}

/** How much of a season its site would make public. */
export const siteSummarySchema = z.object({
  matches: z.int().describe("The finished ones, drafts included"),
  drafts: z.int(),
  players: z.int(),
  teams: z.int(),
  days: z.int(),
  faces: z.int().describe("Uploaded ones, which are published only if asked for"),
  crests: z.int().describe("Uploaded ones, which always are"),
});
export type SiteSummary = Infer<typeof siteSummarySchema>;
