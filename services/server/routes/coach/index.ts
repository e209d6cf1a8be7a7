import type { Matches } from "../../../matches/matches.ts";
import type { App } from "../../api.ts";
import { chapterRoutes } from "./chapters.ts";
import { commentRoutes } from "./comments.ts";
import { momentRoutes } from "./moments.ts";
import { puzzleRoutes } from "./puzzles.ts";
import { studyRoutes } from "./studies.ts";
import { videoRoutes } from "./video.ts";

export function lessonRoutes(app: App, matches: Matches): void {
  commentRoutes(app, matches);
  videoRoutes(app, matches);
  studyRoutes(app, matches.db);
  chapterRoutes(app, matches);
  puzzleRoutes(app, matches);
  momentRoutes(app, matches.db);
}
