import { randomUUID } from "node:crypto";
import { startLogs } from "../../db/log/write.ts";
import { findOrCreatePlayers } from "../clubs/players/players.ts";
import type { Submission } from "../engine/history/events.ts";
import { gameAmong } from "../games/server-game.ts";
import { draftOf } from "../matches/open.ts";
import { isSeated } from "../matches/rights.ts";
import { logOf } from "../matches/rows.ts";
import { seatOfAccount } from "./joining.ts";
import { checkMayLead } from "./plan.ts";
import { judgeCannotSit, seatUnplayed } from "./refusals.ts";
import type { StartOptions } from "./requests.ts";
import { isLive, type Occupant, type Room, withHost } from "./room.ts";
import { changeAsHost, type RoomCall, type Rooms } from "./rooms.ts";
import { occupant } from "./seating.ts";
import { updateOf } from "./store.ts";

function occupantsOf({ seats, plan }: Room, bots: boolean): Occupant[] {
  return seats.map((there, index) => {
    if (there && (there.holder !== "judge" || plan.settings.judged)) return there;
    if (!bots) throw seatUnplayed(index + 1);
    return occupant({ holder: "bot" });
  });
}

/** A name is made a player only now. One that a bot took over in the last match is dropped. */
async function withPlayers(rooms: Rooms, room: Room, seats: Occupant[]): Promise<Occupant[]> {
  const unknown = seats.flatMap(({ name, player }) => (name && !player ? name : []));
  const players = await findOrCreatePlayers(rooms.db, room.club.id, unknown);
  return seats.map((there) => {
    if (there.holder === "bot") return occupant({ holder: "bot" });
    return { ...there, player: there.player ?? players.get(there.name ?? "")?.id ?? null };
  });
}

function openingOf({ plan }: Room, seats: readonly Occupant[], playedOn: string): Submission[] {
  const { setUp, kind, settings } = plan;
  const title = plan.title === null ? null : { text: plan.title };
  const players = seats.flatMap(({ player }, index) => (player ? { seat: index + 1, player } : []));
  const bots = seats.flatMap(({ holder }, index) => (holder === "bot" ? index + 1 : []));
  return [
    { id: "open", command: { type: "open", setUp, title, playedOn, kind, players } },
    { id: "go-live", command: { type: "go-live", settings, bots } },
  ];
}

/** Starts a match or a rematch, and gives its id. If one is under way, it gives that one's. */
export function startPlaying(call: RoomCall, options: StartOptions): Promise<string> {
  const { rooms, by: host } = call;
  const { bots, playedOn = new Date().toLocaleDateString("sv") } = options;
  return changeAsHost(call, async ({ room, match }) => {
    if (match && isLive(match)) return { room, result: match.id };
    checkMayLead(room.plan, host);
    const occupants = await withPlayers(rooms, room, occupantsOf(room, bots));

    const { game } = gameAmong(rooms.matches.games, room.game);
    const request = { id: randomUUID(), submissions: openingOf(room, occupants, playedOn) };
    const draft = await draftOf(room.club.id, game, host, request, rooms.matches.runtime);
    const sits = isSeated(draft.record.players, host) || seatOfAccount(room, host) !== null;
    if (room.plan.settings.judged && sits) throw judgeCannotSit();

    const seats = occupants.map((there) => ({ ...there, match: draft.id, phoneChanges: 0 }));
    const log = { ...logOf(draft), room_id: room.id };
    const hosted = withHost(room, host.account.id);
    return {
      room: { ...hosted, seats, matchId: draft.id, played: room.played + 1 },
      write: async (started) => (await startLogs(rooms.db, [log], updateOf(started))).size > 0,
      result: draft.id,
    };
  });
}
