import { randomUUID } from "node:crypto";
import { findOrCreatePlayer } from "../../services/clubs/players/players.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { type Match, reason, table } from "../games/werewolf/support/match.ts";
import type { TestApp } from "./app.ts";
import { addMatch } from "./matches.ts";

export const names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];

/** Wolves at 1 and 2, villagers at 3 and 4, the seer at 5 and the witch at 6. */
export function wonBy(winner: "good" | "wolves"): Match {
  const night = table("WW VV seer witch", { sheriff: false }).night();
  return night.do({ type: "call-result", winner, reason });
}

/** A new season, and short ways to run it through the API. Each throws if it is refused. */
export async function addLeague(site: TestApp, fields: object = {}) {
  const { db, club, owner, judge } = site;
  async function send(method, path: string, body?: object, caller = owner) {
    const reply = await caller.send(method, path, body);
    if (reply.statusCode >= 400) throw new Error(`${method} ${path}: ${reply.body}`);
    return reply.body ? reply.json() : undefined;
  }

  const id = randomUUID();
  const season = await send("POST", "/seasons", { id, game: "werewolf", name: id, ...fields });
  const path = `/seasons/${id}`;
  const idOf = async (name: string) => (await findOrCreatePlayer(db, club.id, name)).id;
  const standings = (part = {}) => send("GET", `${path}/standings?${new URLSearchParams(part)}`);
  const confirm = (match: string, confirmed = true) => {
    return send("PUT", `/matches/${match}/confirmation`, { confirmed }, judge);
  };

  async function play(match: Pick<Match, "commands">, options = {}) {
    const { players = names, playedOn, game = werewolf, draft, ...place } = options;
    const played = { game, judge: judge.account, commands: match.commands, players, playedOn };
    const matchId = await addMatch(db, club, played);
    await send("PUT", `/matches/${matchId}/season`, { seasonId: id, ...place }, judge);
    if (!draft) await confirm(matchId);
    return matchId;
  }

  async function enter(entry: object) {
    const body = { id: randomUUID(), reason: "Seen by the judge", ...entry };
    await send("POST", `${path}/entries`, body, judge);
    return body.id;
  }

  async function sign(name: string, teamId: string | null, since: string | null = null) {
    await send("POST", `${path}/signings`, { playerId: await idOf(name), teamId, since });
  }

  async function addTeam(name: string, ...players: string[]) {
    const team = await send("POST", `${path}/teams`, { name });
    for (const player of players) await sign(player, team.id);
    return team.id;
  }

  return {
    id,
    path,
    scheme: season.scheme,
    stageId: season.stages[0].id,
    send,
    idOf,
    play,
    confirm,
    enter,
    sign,
    addTeam,
    standings,
    /** By name. */
    points: async (kind: "players" | "teams" = "players", part = {}) => {
      return Object.fromEntries(
        (await standings(part))[kind].map((line) => [line.name, line.points]),
      );
    },
    seats: async (match: string) => (await send("GET", `/matches/${match}/points`)).placed.seats,
    command: (match: string, command: object) => {
      return send("POST", `/matches/${match}/commands`, { id: randomUUID(), command }, judge);
    },
  };
}
