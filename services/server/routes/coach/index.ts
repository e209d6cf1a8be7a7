import type { CurveSettings } from "../../../coach/curves/curves.ts";
import type { Matches } from "../../../matches/matches.ts";
import type { Projector } from "../../../projections/projector.ts";
import type { App } from "../../api.ts";
import { withGzip } from "../../long-reply.ts";
import { chapterRoutes, puzzleRoutes } from "./chapters.ts";
import { commentRoutes } from "./comments.ts";
import { curveRoutes } from "./curves.ts";
import { momentRoutes } from "./moments.ts";
import { studyRoutes } from "./studies.ts";
import { videoRoutes } from "./video.ts";

export async function coachRoutes(
  app: App,
  matches: Matches,
  projector: Projector,
  curves?: CurveSettings,
): Promise<void> {
  await withGzip(app, (scope) => {
    commentRoutes(scope, matches);
    videoRoutes(scope, matches);
    studyRoutes(scope, matches.db);
    chapterRoutes(scope, matches);
    puzzleRoutes(scope, matches);
    momentRoutes(scope, projector);
  });
  curveRoutes(app, matches, curves);
}
