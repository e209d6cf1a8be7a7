import { randomUUID } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { sql } from "kysely";
import WebSocket from "ws";
import type { Db } from "../../../db/connection.ts";
import type { Visibility } from "../../../services/clubs/club.ts";
import { invite } from "../../../services/clubs/invitations.ts";
import { findOrCreatePlayer } from "../../../services/clubs/players/players.ts";
import { makeToken } from "../../../services/clubs/tokens.ts";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import type { App } from "../../../services/server/api.ts";
import type { DeclaredRoute } from "../../../services/server/declarations.ts";
import { addClub, outcomeOf } from "../../support/app.ts";
import { addMatch } from "../../support/matches.ts";
import { addLot } from "./finals.ts";
import { addLessons } from "./lessons.ts";
import { addMatchDay } from "./match-days.ts";
import { addPeople } from "./people.ts";
import { addFace } from "./portraits.ts";
import { addSeasonIds } from "./seasons.ts";
import { type Ids, permissions, setUp, type Who } from "./table.ts";

const roles = ["werewolf", "werewolf", "villager", "villager", "seer", "witch"];
const called = { type: "call-result", winner: "good", reason: { text: "Out of time" } };

/** A new club with one of everything. `mine` holds the match, the room and the token, if they may. */
export async function addSampleClub(app: App, db: Db, visibility: Visibility, mine: Who = "owner") {
  const slug = `c-${randomUUID().slice(0, 8)}`;
  const cast = await addClub(app, db, slug, visibility);
  const { club, owner, player } = cast;
  const host = mine === "judge" || mine === "member" ? cast[mine] : owner;
  const holder = host.account;
  const plan = { game: "werewolf", setUp, settings: { judged: mine !== "member" } };
  const play = (players: string[], commands: { type: string }[]) =>
    addMatch(db, club, { game: werewolf, judge: holder, players, commands: [setUp, ...commands] });
  const finish = (name: string) =>
    play([name], [{ type: "assign", roles }, { type: "nightfall" }, { type: "pass" }, called]);
  const key = (account) => ({ clubId: club.id, accountId: account.id });
  const match = await finish(player.name);
  const season = await addSeasonIds(db, club.id, player.id, match);
  const ids: Ids = {
    ...(await addLessons(db, club.id, holder.id, match)),
    ...season,
    lot: await addLot(db, season, holder.id),
    player: player.id,
    match,
    ...(await addPeople(db, cast)),
    invitation: (await invite(db, key(owner.account), { role: "member", maxUses: 1, days: 1 })).id,
    token: (await makeToken(db, key(holder), "Script")).id,
    code: (await host.post("/rooms", plan)).json().code,
    day: await addMatchDay(db, club),
    board: (await owner.post("/boards", { game: "werewolf", name: "Usual", setUp })).json().id,
    picture: await addFace(db, club.id, player.id),
    seat: "1",
  };

  /** A player and a match that the key's holder has nothing to do with. */
  async function addBystander() {
    const { id } = await findOrCreatePlayer(db, club.id, "Bystander");
    return { player: id, match: await finish("Bystander") };
  }

  return { cast, slug, ids, play, roles, addBystander };
}

export type SampleClub = Awaited<ReturnType<typeof addSampleClub>>;

export function nameOf({ method, url }: DeclaredRoute): string {
  return `${method} ${url.replace("/api/clubs/:club", "~")}`;
}

export function requestFor(route: DeclaredRoute, slug: string, ids: Ids) {
  const { query, body } = permissions[nameOf(route)];
  const path = route.url.replace(/:(\w+)/g, (_, name) => {
    const value = { ...ids, club: slug, game: "werewolf", table: "1" }[name];
    if (!value) throw new Error(`The scene has no :${name}.`);
    return value;
  });
  return {
    url: query ? `${path}?${new URLSearchParams(query(ids))}` : path,
    body: body?.(ids, slug),
  };
}

interface Answer {
  outcome: string;
  body: string;
}

/** A socket that is refused may be opened, and closed with 4000 plus the status. */
function handshake(url: string, headers: Record<string, string>): Promise<Answer> {
  const socket = new WebSocket(url, { headers });
  return new Promise<Answer>((resolve, reject) => {
    socket.on("message", (data) => resolve({ outcome: "200", body: String(data) }));
    socket.on("close", (code) => resolve({ outcome: String(code - 4000), body: "" }));
    socket.on("unexpected-response", (_, { statusCode }) =>
      resolve({ outcome: String(statusCode), body: "" }),
    );
    socket.on("error", reject);
  }).finally(() => socket.terminate());
}

export async function call(
  app: App,
  route: DeclaredRoute,
  request: ReturnType<typeof requestFor>,
  headers,
): Promise<Answer> {
  if (route.websocket) return handshake(app.listeningOrigin + request.url, headers);
  const reply = await app.inject({ method: route.method as "GET", ...request, headers });
  return { outcome: outcomeOf(reply), body: textOf(reply.rawPayload) };
}

/** A workbook or a backup is unpacked, or nothing could be found in it. */
function textOf(bytes: Buffer): string {
  const magic = bytes.toString("hex", 0, 2);
  if (magic === "1f8b") return gunzipSync(bytes).toString();
  if (magic === "504b") return Buffer.concat(Object.values(unzipSync(bytes))).toString();
  return bytes.toString();
}

/** Changes if any row of any table does, but for who is connected and what is derived in the background. */
export async function digestOf(db: Db): Promise<unknown[]> {
  const { rows } = await sql<{ name: string }>`
    select tablename as name from pg_tables
    where schemaname = 'public' and tablename not in ('curves', 'nodes', 'presence',
      'stale', 'upkeep', 'ratings', 'rated_matches', 'day_rollups', 'player_rollups', 'kept_careers',
      'moments', 'moments_due', 'projections') order by 1`.execute(db);
  const sums = rows.map(({ name }) => {
    // The id of the transaction that wrote a row is far quicker to read than the row.
    const mark = name === "rooms" ? "(to_jsonb(t) - 'stirs' - 'active_at')" : "xmin";
    return sql`(select sum(hashtext(${sql.raw(mark)}::text))::text from ${sql.table(name)} t) as ${sql.ref(name)}`;
  });
  return (await sql`select ${sql.join(sums)}`.execute(db)).rows;
}
