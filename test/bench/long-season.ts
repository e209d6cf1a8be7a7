import type { Db } from "../../db/connection.ts";
import { analyzeTables } from "../../db/planner.ts";
import { findOrCreatePlayers } from "../../services/clubs/players/players.ts";
import { seededDice, shuffle } from "../../services/engine/dice.ts";
import { importedMatchOf } from "../../services/exchange/import.ts";
import { simulatedSeason } from "../../services/games/werewolf/demo.ts";
import { schemePresets } from "../../services/games/werewolf/scoring/schemes.ts";
import { findOrCreateSeason, findOrCreateTeams } from "../../services/league/seasons/by-name.ts";
import { placeMatches } from "../../services/league/seasons/placing.ts";
import { signNewcomers } from "../../services/league/teams/signings.ts";
import { storeMatches } from "../../services/matches/bulk-store.ts";

export const size = { matches: 2_000, players: 200, teams: 24, days: 200 };

/** Whole logs of twelve seats. Playing takes long, so fifty plays go round with other players. */
export async function addSeason(db: Db, clubId: string, account: string) {
  const plan = { matches: 68, language: "zh", until: new Date("2026-03-06"), account } as const;
  const plays = Array.from(simulatedSeason(plan), importedMatchOf).filter(
    ({ players }) => players.length === 12,
  );
  const names = Array.from({ length: size.players }, (_, index) => `选手${index + 1}`);
  const dice = seededDice(1);
  const matches = Array.from({ length: size.matches }, (_, index) => {
    const play = plays[index % plays.length];
    const playedOn = new Date(Date.UTC(2026, 0, 1 + (index % size.days)))
      .toISOString()
      .slice(0, 10);
    const [open, ...rest] = play.events;
    const facts = open.facts.map((fact) =>
      fact.type === "described" ? { ...fact, playedOn } : fact,
    );
    const players = shuffle(names, dice)
      .slice(0, 12)
      .map((name, place) => ({ seat: place + 1, name }));
    return {
      ...play,
      fingerprint: null,
      players,
      events: [{ ...open, command: { ...open.command, playedOn }, facts }, ...rest],
    };
  });
  const stored = await storeMatches(db, clubId, matches);

  const season = await findOrCreateSeason(db, clubId, {
    game: "werewolf",
    competition: null,
    name: "赛季",
    scheme: schemePresets[0].scheme,
  });
  const teamNames = Array.from({ length: size.teams }, (_, index) => `战队${index + 1}`);
  const teams = [...(await findOrCreateTeams(db, season.id, teamNames)).values()];
  const players = [...(await findOrCreatePlayers(db, clubId, names)).values()];
  await signNewcomers(
    db,
    season.id,
    players.map(({ id }, index) => ({
      playerId: id,
      teamId: teams[index % size.teams],
      since: null,
    })),
  );
  const placings = stored.map(({ id }) => ({
    matchId: id,
    stageId: season.firstStageId,
    confirmed: true,
  }));
  await placeMatches(db, { seasonId: season.id, by: account, matches: placings });
  await analyzeTables(db);
  return { id: season.id, matches: stored.map(({ id }) => id) };
}
