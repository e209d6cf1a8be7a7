import type { Db } from "../../../db/connection.ts";
import { leadersOf } from "../../league/front-page/front-page.ts";
import type { Season } from "../../league/seasons/replies.ts";
import { breakdownOf } from "../../league/standings/breakdown.ts";
import { scopeOf } from "../../league/standings/scope.ts";
import { standingsIn } from "../../league/standings/standings.ts";
import { leaders } from "./listed/front-page.ts";
import * as listed from "./listed/standings.ts";
import type { SitePlan } from "./plan.ts";
import { replyFile, seasonPathOf } from "./reply-file.ts";
import type { SiteFile } from "./viewer.ts";

/** The whole season, each stage, and each group. */
function tablesOf({ stages }: Season): Record<string, string>[] {
  const ofStages = stages.map(({ id }) => ({ stage: id }));
  const ofGroups = stages.flatMap((stage) => {
    return stage.groups.map(({ id }) => ({ stage: stage.id, group: id }));
  });
  return [{}, ...ofStages, ...ofGroups];
}

/** Every table, and what makes up each of its rows. */
export async function* standingsFiles(db: Db, plan: SitePlan): AsyncGenerator<SiteFile> {
  const path = `${seasonPathOf(plan)}/standings`;
  yield replyFile(`${seasonPathOf(plan)}/leaders`, await leadersOf(db, plan.season, null), leaders);
  for (const table of tablesOf(plan.season)) {
    const query = new URLSearchParams(table);
    const standings = await standingsIn(db, plan.season, table);
    yield replyFile(`${path}?${query}`, standings, listed.standings);
    const scope = scopeOf(plan.season, table);
    for (const kind of ["player", "team"] as const) {
      for (const row of standings[`${kind}s`]) {
        const breakdown = await breakdownOf(db, scope, kind, row);
        yield replyFile(`${path}/${kind}s/${row.id}?${query}`, breakdown, listed.breakdown);
      }
    }
  }
}
