import swagger from "@fastify/swagger";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import { z } from "zod";
import { pacedMap } from "../time-slices.ts";
import type { App } from "./api.ts";
import { sessionCookie } from "./caller.ts";
import { sendJson } from "./long-reply.ts";

const openapi = "3.1.0";

/** Serves a document of every route that is registered after it. */
export async function serveOpenApi(app: App): Promise<void> {
  // Converting every route's schemas at once would hold up the server for a third of a second.
  const converted = new Map<unknown, ReturnType<typeof jsonSchemaTransform>>();
  const transform: typeof jsonSchemaTransform = (route) => {
    const schemas = converted.get(route.schema) ?? jsonSchemaTransform(route);
    converted.set(route.schema, schemas);
    return schemas;
  };
  await app.register(swagger, {
    openapi: {
      openapi,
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
    transform,
    transformObject: jsonSchemaTransformObject,
  });

  async function write(): Promise<Buffer> {
    const openapiObject = { openapi };
    await pacedMap(app.declaredRoutes, ({ schema, url }) => {
      return transform({ schema, url, openapiObject } as Parameters<typeof transform>[0]);
    });
    return Buffer.from(JSON.stringify(app.swagger()));
  }
  let written: Promise<Buffer> | undefined;

  app.get(
    "/api/openapi.json",
    {
      config: { access: "anyone" },
      schema: { summary: "This document", response: { 200: z.looseObject({}) } },
    },
    async (_, reply) => {
      written ??= write();
      await sendJson(reply, await written);
    },
  );
}
