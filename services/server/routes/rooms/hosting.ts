import { z } from "zod";
import { assignSeat, freeSeat } from "../../../rooms/assigning.ts";
import { closeRoom, listRooms, openRoom, replan, takeOverRoom } from "../../../rooms/hosting.ts";
import { roomListSchema, seatReplySchema } from "../../../rooms/replies.ts";
import { assignmentSchema, planSchema, requestAnswerSchema } from "../../../rooms/requests.ts";
import type { Rooms } from "../../../rooms/rooms.ts";
import { answerSeatRequest } from "../../../rooms/seat-requests.ts";
import { senderOf } from "../../access.ts";
import { type App, clubParams, noContent } from "../../api.ts";
import { roomCallOf, roomParams, roomPath, roomsPath, seatParams } from "./address.ts";

const config = { access: "member" } as const;

/** How a host opens, changes and closes a room. */
export function hostingRoutes(app: App, rooms: Rooms): void {
  const game = z.enum(rooms.matches.games.map((playable) => playable.game.id));

  app.get(
    roomsPath,
    {
      config,
      schema: {
        summary: "The club's open rooms",
        params: clubParams,
        response: { 200: roomListSchema },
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
        body: planSchema.extend({ game }),
        response: { 201: z.object({ code: z.string() }) },
      },
    },
    async (request) => {
      return { code: await openRoom(rooms, request.access.club, senderOf(request), request.body) };
    },
  );

  app.put(
    roomPath,
    {
      config,
      schema: {
        summary: "Change the board or the settings, between matches",
        params: roomParams,
        body: planSchema,
        response: noContent,
      },
    },
    async (request) => replan(await roomCallOf(rooms, request), request.body),
  );

  app.delete(
    roomPath,
    {
      config,
      schema: { summary: "Close a room, between matches", params: roomParams, response: noContent },
    },
    async (request) => closeRoom(await roomCallOf(rooms, request)),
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
    async (request) => takeOverRoom(await roomCallOf(rooms, request)),
  );
}

/** How a host settles who sits where. */
export function seatingRoutes(app: App, rooms: Rooms): void {
  app.put(
    `${roomPath}/seats/:seat/request`,
    {
      config,
      schema: {
        summary: "Allow or decline another phone's request for a seat that is offline",
        params: seatParams,
        body: requestAnswerSchema,
        response: noContent,
      },
    },
    async (request) => {
      await answerSeatRequest(await roomCallOf(rooms, request), request.params.seat, request.body);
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
        body: assignmentSchema,
        response: { 200: seatReplySchema },
      },
    },
    async (request) => {
      return assignSeat(await roomCallOf(rooms, request), request.params.seat, request.body);
    },
  );

  app.delete(
    `${roomPath}/seats/:seat`,
    {
      config,
      schema: { summary: "Empty a seat, between matches", params: seatParams, response: noContent },
    },
    async (request) => freeSeat(await roomCallOf(rooms, request), request.params.seat),
  );
}
