import type { z } from "zod";
import type { LeaguePreset } from "./replies.ts";

/** What a game brings so that a club or a season can have regulations. */
export interface Leagues {
  readonly presets: readonly LeaguePreset[];
  /** The ids of its own boards. */
  readonly boards: readonly string[];
  /** Takes any of its house rules, and needs none. */
  readonly rulesSchema: z.ZodType<object>;
}
