import { z } from "zod";
import { control } from "../../../rooms/controls.ts";
import { admitCaster } from "../../../rooms/hosting.ts";
import { casterSchema, controlSchema, startSchema } from "../../../rooms/requests.ts";
import type { Rooms } from "../../../rooms/rooms.ts";
import { startPlaying } from "../../../rooms/start.ts";
import { type App, noContent } from "../../api.ts";
import { roomCallOf, roomParams, roomPath } from "./address.ts";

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
      return { match: await startPlaying(await roomCallOf(rooms, request), request.body) };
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
    async (request) => control(await roomCallOf(rooms, request), request.body),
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
      return { key: await admitCaster(await roomCallOf(rooms, request), request.body.delay) };
    },
  );

  app.delete(
    `${roomPath}/caster`,
    {
      config,
      schema: { summary: "End the caster's view", params: roomParams, response: noContent },
    },
    async (request) => {
      await admitCaster(await roomCallOf(rooms, request), null);
    },
  );
}
