import type { Query } from "../../../shared/address/query.ts";

const [wolves, good] = ["wolf", "god,villager"];

/** A strength is shown by its hits, and a weakness by its misses. */
export function momentsOf(measure: string, verdict: "better" | "worse"): Query | null {
  const on = verdict === "better" ? wolves : good;
  const searches: Readonly<Record<string, Query>> = {
    ballotsOnWolves: { moment: "ballot", by: good, on },
    sidedRight: { moment: "sheriff-ballot", by: good, on: verdict === "better" ? good : wolves },
    checksOnWolves: { moment: "check", on },
    poisonOnWolves: { moment: "poison", on },
    shotsOnWolves: { moment: "shot", by: good, on },
    elected: { moment: verdict === "better" ? "elected" : "stood" },
    falseClaimElected: { moment: "false-claim", by: wolves },
    exiledAsGood: { moment: "exiled", by: good },
    exiledAsWolf: { moment: "exiled", by: wolves },
  };
  return searches[measure] ?? null;
}
