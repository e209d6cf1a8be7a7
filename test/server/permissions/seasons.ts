import { randomUUID } from "node:crypto";
import type { Db } from "../../../db/connection.ts";
import { rescore, scores } from "../../../services/league/points/rescore.ts";
import { plainScheme } from "../../../services/league/points/scheme.ts";
import { findOrCreateSeason, findOrCreateTeams } from "../../../services/league/seasons/by-name.ts";
import { placeMatches } from "../../../services/league/seasons/placing.ts";
import { Projector } from "../../../services/projections/projector.ts";
import type { Permission, Who } from "./table.ts";

/** A season in which the player has played the match, for a team. */
export async function addSeasonIds(db: Db, clubId: string, player: string, match: string) {
  // A new club counts as scored by version 1, which the server would soon redo in the background.
  await new Projector(db).catchUpClub(scores, clubId);
  const named = { game: "werewolf", competition: null, name: "Spring", scheme: plainScheme };
  const { id: season, firstStageId: stage } = await findOrCreateSeason(db, clubId, named);
  const [team] = (await findOrCreateTeams(db, season, ["Red"])).values();
  const signing = { id: randomUUID(), season_id: season, player_id: player, team_id: team };
  await db.insertInto("signings").values(signing).execute();
  await placeMatches(db, {
    seasonId: season,
    by: null,
    matches: [{ matchId: match, stageId: stage }],
  });
  // Otherwise the first reader would write the scores.
  await rescore(db, season);
  return { season, stage, team, signing: signing.id };
}

const owners = { who: ["owner", "token"] as Who[] };
const judges = { who: ["judge", ...owners.who] as Who[] };
const members = { who: ["member", ...judges.who] as Who[] };
const readers = { ...members, public: true } as const;
const readersAndKey = { ...readers, who: [...members.who, "playerKey"] as Who[] };
const everyone = [
  ...members.who,
  "stranger",
  "playerKey",
  "otherOwner",
  "otherToken",
  "otherKey",
] as Who[];

const named = () => ({ name: "New name" });
const withScheme = () => ({ scheme: plainScheme });
const regulations = { preset: null, boards: ["guard"], rules: {}, clocks: {} };
const withRegulations = () => ({ regulations, scheme: plainScheme });
const newId = (slug: string) => `${slug.slice(2)}-0000-4000-8000-000000000001`;

export const seasonPermissions: Record<string, Permission> = {
  "GET /api/scoring": { who: everyone },
  "GET /api/standings": { who: everyone, query: () => ({ key: "unknown" }), gets: "404 dead-link" },
  "GET ~/front-page": readers,
  "GET ~/seasons": readers,
  "POST ~/seasons": {
    ...judges,
    body: (_, slug) => ({ ...named(), id: newId(slug), game: "werewolf" }),
  },
  "GET ~/seasons/:season": readers,
  "DELETE ~/seasons/:season": { ...owners, gets: "409 season-in-use" },
  "PUT ~/seasons/:season/name": { ...judges, body: named },
  "PUT ~/seasons/:season/closed": { ...owners, body: () => ({ closed: true }) },
  "POST ~/seasons/:season/scheme/preview": { ...owners, body: withScheme, gets: "200" },
  "PUT ~/seasons/:season/scheme": { ...owners, body: withScheme },
  "PUT ~/seasons/:season/regulations": { ...owners, body: withRegulations },
  "GET ~/regulations/:game": readers,
  "PUT ~/regulations/:game": { ...owners, body: withRegulations },
  "DELETE ~/regulations/:game": owners,
  "GET ~/matches/:match/clocks": judges,
  "GET ~/matches/:match/foul-list": judges,
  "POST ~/seasons/:season/stages": { ...judges, body: named },
  "PUT ~/seasons/:season/stages/:stage": {
    ...judges,
    body: () => ({ ...named(), carries: false, advancing: 2, groups: [] }),
  },
  "DELETE ~/seasons/:season/stages/:stage": { ...judges, gets: "409 stage-has-lot" },
  "PUT ~/seasons/:season/stages/:stage/entrants": {
    ...judges,
    body: ({ team, player }) => ({
      entrants: [
        { kind: "team", id: team, groupId: null },
        { kind: "player", id: player, groupId: null },
      ],
    }),
  },
  "POST ~/seasons/:season/teams": { ...judges, body: named },
  "POST ~/seasons/:season/teams/copies": {
    ...judges,
    body: ({ season }) => ({ seasonId: season }),
  },
  "PUT ~/seasons/:season/teams/:team": {
    ...judges,
    body: ({ player }) => ({ ...named(), coachId: player }),
  },
  "DELETE ~/seasons/:season/teams/:team": { ...judges, gets: "409 team-in-use" },
  "POST ~/seasons/:season/signings": {
    ...judges,
    body: ({ player, team }) => ({ playerId: player, teamId: team, since: null }),
  },
  "DELETE ~/seasons/:season/signings/:signing": judges,
  "GET ~/seasons/:season/matches": readers,
  "GET ~/seasons/:season/entries": readers,
  "POST ~/seasons/:season/entries": {
    ...judges,
    body: ({ match }, slug) => ({
      id: newId(slug),
      kind: "award",
      award: "mvp",
      matchId: match,
      seat: 1,
      reason: "Why",
    }),
  },
  "GET ~/seasons/:season/standings": { ...readers, query: ({ stage }) => ({ stage }) },
  "GET ~/seasons/:season/standings/players/:player": readers,
  "GET ~/seasons/:season/standings/teams/:team": readers,
  "GET ~/teams/:team": readers,
  "GET ~/players/:player/career": { ...readersAndKey, query: ({ season }) => ({ season }) },
  "GET ~/players/:player/ranks": { ...readersAndKey, query: ({ season }) => ({ season }) },
  "GET ~/seasons/:season/link": members,
  "POST ~/seasons/:season/link": owners,
  "DELETE ~/seasons/:season/link": owners,
  "GET ~/matches/:match/points": readers,
  "GET ~/matches/:match/awards": readers,
  "PUT ~/matches/:match/awards": {
    gets: /^409 match-(changed|not-over)$/,
    ...judges,
    body: () => ({
      id: randomUUID(),
      basis: "",
      replaces: null,
      awards: { mvp: 1, svp: null, scapegoat: null },
      reason: "Why",
    }),
  },
  "PUT ~/matches/:match/seats/:seat/stand-in": { ...judges, body: () => ({ standIn: true }) },
  "PUT ~/matches/:match/season": {
    ...judges,
    body: ({ season, stage }) => ({ seasonId: season, stageId: stage }),
  },
  "DELETE ~/matches/:match/season": judges,
  "PUT ~/matches/:match/confirmation": { ...judges, body: () => ({ confirmed: true }) },
  "PUT ~/matches/:match/seats/:seat/team": { ...judges, body: ({ team }) => ({ teamId: team }) },
  "DELETE ~/matches/:match/given-points": judges,
};
