import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { playedOnSchema } from "../../../engine/history/schema.ts";
import { assignSeat, freeSeat } from "../../../rooms/assigning.ts";
import { control } from "../../../rooms/controls.ts";
import {
  admitCaster,
  casterDelays,
  closeRoom,
  listRooms,
  openRoom,
  replan,
  takeOverRoom,
} from "../../../rooms/hosting.ts";
import { noSuchRoom } from "../../../rooms/refusals.ts";
import type { Room } from "../../../rooms/room.ts";
import type { Rooms } from "../../../rooms/rooms.ts";
import { answerSeatRequest } from "../../../rooms/seat-requests.ts";
import { startPlaying } from "../../../rooms/start.ts";
import { findRoom } from "../../../rooms/store.ts";
import { senderOf } from "../../access.ts";
import { type App, clubParams, noContent } from "../../api.ts";
import * as schemas from "./requests.ts";

const { roomsPath, roomPath, roomParams, seatParams } = schemas;
const config = { access: "member" } as const;

async function roomAt(rooms: Rooms, { access, params }: FastifyRequest): Promise<Room> {
  const room = await findRoom(rooms.db, (params as { code: string }).code);
  if (room?.club.id !== access.club.id) throw noSuchRoom();
  return room;
}

function openingRoutes(app: App, rooms: Rooms): void {
  const game = z.enum(rooms.matches.games.map((playable) => playable.game.id));

  app.get(
    roomsPath,
    {
      config,
      schema: {
        summary: "The club's open rooms",
        params: clubParams,
        response: { 200: schemas.roomListReply },
      },
    },
    async ({ access }) => ({ rooms: await listRooms(rooms, access.club.id, access) }),
  );

  app.post(
    roomsPath,
    {
      config,
      schema: {
        summary: "Open a room, as its host",
        description:
          "A room with a judge, or with official matches, needs one of the club's judges.",
        params: clubParams,
        body: schemas.planSchema.extend({ game }),
        response: { 201: z.object({ code: z.string() }) },
      },
    },
    async (request, reply) => {
      const code = await openRoom(rooms, request.access.club, senderOf(request), request.body);
      return reply.code(201).send({ code });
    },
  );

  app.put(
    roomPath,
    {
      config,
      schema: {
        summary: "Change the board or the settings, between matches",
        params: roomParams,
        body: schemas.planSchema,
        response: noContent,
      },
    },
    async (request, reply) => {
      await replan(rooms, (await roomAt(rooms, request)).id, senderOf(request), request.body);
      return reply.code(204).send();
    },
  );

  app.delete(
    roomPath,
    {
      config,
      schema: { summary: "Close a room, between matches", params: roomParams, response: noContent },
    },
    async (request, reply) => {
      await closeRoom(rooms, (await roomAt(rooms, request)).id, senderOf(request));
      return reply.code(204).send();
    },
  );

  app.post(
    `${roomPath}/host`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Become a room's host, and the judge of its match if that has one",
        description: "For an owner, or for any judge once the host can no longer lead the room.",
        params: roomParams,
        response: noContent,
      },
    },
    async (request, reply) => {
      await takeOverRoom(rooms, (await roomAt(rooms, request)).id, senderOf(request));
      return reply.code(204).send();
    },
  );
}

function seatRoutes(app: App, rooms: Rooms): void {
  app.put(
    `${roomPath}/seats/:seat/request`,
    {
      config,
      schema: {
        summary: "Allow or decline another phone's request for a seat that is offline",
        params: seatParams,
        body: schemas.requestAnswerSchema,
        response: noContent,
      },
    },
    async (request, reply) => {
      const { id } = await roomAt(rooms, request);
      await answerSeatRequest(rooms, id, senderOf(request), request.params.seat, request.body);
      return reply.code(204).send();
    },
  );

  app.put(
    `${roomPath}/seats/:seat`,
    {
      config,
      schema: {
        summary: "Hand a seat to a bot, to a new phone, or to the judge",
        description: "A host who is not the judge can only seat bots, and only between matches.",
        params: seatParams,
        body: schemas.assignmentSchema,
        response: { 200: schemas.seatReply },
      },
    },
    async (request) => {
      const { id } = await roomAt(rooms, request);
      return assignSeat(rooms, id, senderOf(request), request.params.seat, request.body);
    },
  );

  app.delete(
    `${roomPath}/seats/:seat`,
    {
      config,
      schema: { summary: "Empty a seat, between matches", params: seatParams, response: noContent },
    },
    async (request, reply) => {
      const { id } = await roomAt(rooms, request);
      await freeSeat(rooms, id, senderOf(request), request.params.seat);
      return reply.code(204).send();
    },
  );
}

function playingRoutes(app: App, rooms: Rooms): void {
  app.post(
    `${roomPath}/matches`,
    {
      config,
      schema: {
        summary: "Start a match, or a rematch",
        description: "While one is under way, this gives that one.",
        params: roomParams,
        body: z.strictObject({
          bots: z.boolean().default(false).describe("Whether bots take the empty seats"),
          playedOn: playedOnSchema.optional().describe("The server's date, unless given"),
        }),
        response: { 200: z.object({ match: z.string() }) },
      },
    },
    async (request) => {
      const { id } = await roomAt(rooms, request);
      const { bots, playedOn = new Date().toLocaleDateString("sv") } = request.body;
      return { match: await startPlaying(rooms, id, senderOf(request), { bots, playedOn }) };
    },
  );

  app.post(
    `${roomPath}/controls`,
    {
      config,
      schema: {
        summary:
          "Pause, resume, add time, let a bot stand in or break off; as the judge, also move on or undo",
        params: roomParams,
        body: schemas.controlSchema,
        response: noContent,
      },
    },
    async (request, reply) => {
      await control(rooms, await roomAt(rooms, request), senderOf(request), request.body);
      return reply.code(204).send();
    },
  );
}

function casterRoutes(app: App, rooms: Rooms): void {
  app.put(
    `${roomPath}/caster`,
    {
      config,
      schema: {
        summary: "Give a caster the all-seeing view, with a delay in seconds",
        description: "For the room's judge. An earlier caster's key then opens nothing.",
        params: roomParams,
        body: z.strictObject({ delay: z.int().min(casterDelays.least).max(casterDelays.most) }),
        response: { 200: z.object({ key: z.string() }) },
      },
    },
    async (request) => {
      const { id } = await roomAt(rooms, request);
      return { key: await admitCaster(rooms, id, senderOf(request), request.body.delay) };
    },
  );

  app.delete(
    `${roomPath}/caster`,
    {
      config,
      schema: { summary: "End the caster's view", params: roomParams, response: noContent },
    },
    async (request, reply) => {
      await admitCaster(rooms, (await roomAt(rooms, request)).id, senderOf(request), null);
      return reply.code(204).send();
    },
  );
}

/** What a room's host does. Those who join it call the routes in `door.ts`. */
export function roomRoutes(app: App, rooms: Rooms): void {
  openingRoutes(app, rooms);
  seatRoutes(app, rooms);
  playingRoutes(app, rooms);
  casterRoutes(app, rooms);
}
