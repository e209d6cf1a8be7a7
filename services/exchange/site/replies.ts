import { z } from "zod";
import type { Infer } from "../../engine/reply-schemas.ts";

/** `site.json`, which a viewer reads first and never from a cache. */
export interface SiteIndex {
  readonly publishedAt: string;
  readonly viewer: { readonly script: string; readonly styles: string };
  /** The club's slug. */
  readonly club: string;
  readonly season: string;
  /** The ids that have a page. */
  readonly pages: Readonly<Record<"matches" | "players" | "teams" | "days", readonly string[]>>;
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
