import swagger from "@fastify/swagger";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import { z } from "zod";
import type { App } from "./api.ts";
import { sessionCookie } from "./caller.ts";

/** Serves a document of every route that is registered after it. */
export async function serveOpenApi(app: App): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Fupan", version: "1", description: "Clubs, matches and their statistics." },
      components: {
        securitySchemes: {
          session: { type: "apiKey", in: "cookie", name: sessionCookie },
          token: { type: "http", scheme: "bearer", description: "An API token, for one club" },
          key: {
            type: "apiKey",
            in: "header",
            name: "x-fupan-key",
            description:
              "The key of a player's link, a seat or a room's screen. `?key=` also works.",
          },
        },
      },
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });

  app.get(
    "/api/openapi.json",
    {
      config: { access: "anyone" },
      schema: { summary: "This document", response: { 200: z.looseObject({}) } },
    },
    async () => ({ ...app.swagger() }),
  );
}
