import { randomUUID } from "node:crypto";
import type { Db } from "../../db/connection.ts";
import { findOrCreatePlayers } from "../../services/clubs/players/players.ts";
import { plainScheme } from "../../services/league/points/scheme.ts";
import { findOrCreateSeason, findOrCreateTeams } from "../../services/league/seasons/by-name.ts";
import { signNewcomers } from "../../services/league/teams/signings.ts";

export const sixRoles = ["werewolf", "werewolf", "villager", "villager", "seer", "witch"];

export const sixSeats = {
  type: "set-up",
  board: sixRoles.map((role) => ({ role, count: 1 })),
  rules: {},
};

export const goodWin = { winner: "good", seats: sixRoles.map((role) => ({ role })) };

/** A season with these rosters. `ids` has each team's and each player's, by name. */
export async function addLeague(
  db: Db,
  club: { id: string },
  rosters: Record<string, readonly string[]>,
  { name = randomUUID().slice(0, 8), game = "werewolf" } = {},
) {
  const named = { game, competition: null, name, scheme: plainScheme };
  const season = await findOrCreateSeason(db, club.id, named);
  const teams = await findOrCreateTeams(db, season.id, Object.keys(rosters));
  const players = await findOrCreatePlayers(db, club.id, Object.values(rosters).flat());
  const ids: Record<string, string> = Object.fromEntries(teams);
  for (const [name, { id }] of players) ids[name] = id;
  const signings = Object.entries(rosters).flatMap(([team, names]) => {
    return names.map((name) => ({ playerId: ids[name], teamId: ids[team], since: null }));
  });
  await signNewcomers(db, season.id, signings);
  return { fixture: { seasonId: season.id, stageId: season.firstStageId, groupId: null }, ids };
}

/** Teams `A`, `B`… of players `A1`, `A2`… */
export function lettered(teams: number, size: number): Record<string, string[]> {
  const names = [..."ABCDEFGHIJKL".slice(0, teams)];
  const rosterOf = (team: string) => Array.from({ length: size }, (_, n) => `${team}${n + 1}`);
  return Object.fromEntries(names.map((team) => [team, rosterOf(team)]));
}
