import { z } from "zod";
import { control } from "../../../rooms/controls.ts";
import { admitCaster } from "../../../rooms/hosting.ts";
import { casterSchema, controlSchema, startSchema } from "../../../rooms/requests.ts";
import type { Rooms } from "../../../rooms/rooms.ts";
import { startPlaying } from "../../../rooms/start.ts";
import { senderOf } from "../../access.ts";
import { type App, noContent } from "../../api.ts";
import { roomAt, roomParams, roomPath } from "./address.ts";

const config = { access: "member" } as const;

/** How a host starts and leads a room's matches. */
export function playingRoutes(app: App, rooms: Rooms): void {
  app.post(
    `${roomPath}/matches`,
    {
      config,
      schema: {
        summary: "Start a match, or a rematch",
        description: "While one is under way, this gives that one.",
        params: roomParams,
        body: startSchema,
        response: { 200: z.object({ match: z.string() }) },
      },
    },
    async (request) => {
      const { id } = await roomAt(rooms, request);
      return { match: await startPlaying(rooms, id, senderOf(request), request.body) };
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
        body: controlSchema,
        response: noContent,
      },
    },
    async (request) => {
      await control(rooms, await roomAt(rooms, request), senderOf(request), request.body);
    },
  );

  app.put(
    `${roomPath}/caster`,
    {
      config,
      schema: {
        summary: "Give a caster the all-seeing view, with a delay in seconds",
        description: "For the room's judge. An earlier caster's key then opens nothing.",
        params: roomParams,
        body: casterSchema,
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
    async (request) => {
      await admitCaster(rooms, (await roomAt(rooms, request)).id, senderOf(request), null);
    },
  );
}
