import type { Db } from "../../../db/connection.ts";
import { readPicture } from "../../clubs/portraits/read.ts";
import type { ClubView } from "../../clubs/replies.ts";
import { ruleBooks } from "../../league/points/rule-books.ts";
import type { OnProgress } from "../../matches/batches.ts";
import { picturesFolder, siteFolder } from "./constants.ts";
import * as listed from "./listed/season.ts";
import { matchFiles } from "./match-files.ts";
import type { SitePlan } from "./plan.ts";
import { profileFiles } from "./profile-files.ts";
import type { SiteIndex } from "./replies.ts";
import { clubPathOf, replyFile, seasonPathOf } from "./reply-file.ts";
import { scheduleFiles } from "./schedule-files.ts";
import { standingsFiles } from "./standings-files.ts";
import { readViewer, type SiteFile } from "./viewer.ts";

function* seasonFiles(plan: SitePlan): Generator<SiteFile> {
  const { club, season } = plan;
  const reader = { role: null, playerId: null, keyPlayerId: null };
  yield replyFile<ClubView>(
    clubPathOf(plan),
    { ...club, ...reader, games: [season.game] },
    listed.club,
  );
  yield replyFile(seasonPathOf(plan), season, listed.season);
  const games = ruleBooks.filter(({ game }) => game === season.game);
  yield replyFile("/api/scoring", { games }, { games: listed.ruleBook });
}

/** A file host tells a picture's type by its name. */
function pictureName(id: string): string {
  return `${id}.webp`;
}

async function* pictureFiles(db: Db, plan: SitePlan, withFaces: boolean): AsyncGenerator<SiteFile> {
  const faces = Object.entries(withFaces ? plan.portraits.faces : {});
  const teams = Object.entries(plan.portraits.teams);
  const portraits = {
    faces: Object.fromEntries(faces.map(([player, face]) => [player, pictureName(face)])),
    teams: Object.fromEntries(
      teams.map(([id, team]) => [id, { ...team, crest: team.crest && pictureName(team.crest) }]),
    ),
  };
  yield replyFile(`${clubPathOf(plan)}/portraits`, portraits, listed.portraits);
  const ids = [...faces.map(([, face]) => face), ...teams.flatMap(([, { crest }]) => crest ?? [])];
  for (const id of new Set(ids)) {
    const content = await readPicture(db, id);
    if (content) yield { path: picturesFolder + pictureName(id), content };
  }
}

interface SiteOptions {
  readonly withFaces: boolean;
  readonly onProgress?: OnProgress;
}

/** Every file of a season's site, one at a time. */
export async function* siteFiles(
  db: Db,
  plan: SitePlan,
  { withFaces, onProgress }: SiteOptions,
): AsyncGenerator<SiteFile> {
  const { club, season } = plan;
  const publishedAt = new Date().toISOString();
  const viewer = await readViewer(
    [club.name, season.competition, season.name].filter(Boolean).join(" "),
  );
  yield* viewer.files;
  yield* seasonFiles(plan);
  yield* pictureFiles(db, plan, withFaces);
  yield* standingsFiles(db, plan);
  const players = yield* profileFiles(db, plan);
  const results = yield* matchFiles(db, plan, onProgress);
  yield* scheduleFiles(db, plan, results);
  const matches = results.map(({ id }) => id);
  const [teams, days] = [season.teams.map(({ id }) => id), plan.days.map(({ id }) => id)];
  const index: SiteIndex = {
    publishedAt,
    viewer: viewer.entry,
    club: club.slug,
    season: season.id,
    pages: { matches, players, teams, days },
  };
  yield { path: `${siteFolder}/site.json`, content: JSON.stringify(index) };
}
