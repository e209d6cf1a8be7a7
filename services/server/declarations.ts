import type { RouteOptions } from "fastify";
import { z } from "zod";
import { type AccessLevel, isClubLevel } from "./access.ts";
import { type App, clubPath, isApiPath } from "./api.ts";
import { errorSchema } from "./errors.ts";

export interface DeclaredRoute {
  readonly method: string;
  readonly url: string;
  readonly access: AccessLevel;
  readonly websocket: boolean;
  readonly schema: NonNullable<RouteOptions["schema"]>;
}

declare module "fastify" {
  interface FastifyInstance {
    /** Every route of the API, for the tests that hold each to its permissions. */
    declaredRoutes: DeclaredRoute[];
  }
}

function faultOf({ url, config, schema, websocket }: RouteOptions): string | undefined {
  if (!config?.access) return "declares no config.access";
  if (isClubLevel(config.access) !== url.startsWith(clubPath)) {
    return `must have a club's access level if, and only if, it is under ${clubPath}`;
  }
  if (!schema?.summary) return "has no schema.summary";
  if (url.includes(":") && !schema.params) return "has no schema.params";
  if (!websocket && !schema.response) return "has no schema.response";
  return undefined;
}

/** Fills in what every route's entry in the OpenAPI document shares. */
function describe(route: RouteOptions, access: AccessLevel): DeclaredRoute["schema"] {
  const { description, response } = route.schema ?? {};
  const upgrade = route.websocket ? { 101: z.undefined().describe("A WebSocket") } : {};
  const token = access === "signed-in" || route.config?.sessionOnly ? [] : [{ token: [] }];
  const key = access === "reader-or-player-key" || route.config?.admits ? [{ key: [] }] : [];
  const nothing = access === "anyone" || access.startsWith("reader") ? [{}] : [];
  return {
    ...route.schema,
    hide: false,
    description: [description, `Access: ${access}.`].join("\n\n").trim(),
    security: [{ session: [] }, ...token, ...key, ...nothing],
    response: { ...upgrade, ...(response as object), "4xx": errorSchema, "5xx": errorSchema },
  };
}

/** A route that declares 201 or 204 as its only reply need not set that status itself. */
function presetStatus(route: RouteOptions): void {
  const status = Number(Object.keys(route.schema?.response ?? {}).join());
  if (status !== 201 && status !== 204) return;
  const { handler } = route;
  route.handler = function (request, reply) {
    return handler.call(this, request, reply.code(status));
  };
}

/** Stops the server from starting with a route that has no stated access, or no schema. */
export function requireDeclarations(app: App): void {
  app.decorate("declaredRoutes", []);
  app.addHook("onRoute", (route) => {
    const methods = [route.method].flat();
    const onlyReads = methods.every((method) => method === "GET" || method === "HEAD");
    if (!isApiPath(route.url) && onlyReads && !route.websocket) return;
    const fault = faultOf(route);
    const access = route.config?.access;
    if (fault || !access) throw new Error(`${methods.join(", ")} ${route.url} ${fault}`);
    // Fastify answers HEAD with the GET route, under the same access.
    if (route.method === "HEAD") return;
    presetStatus(route);
    const schema = describe(route, access);
    route.schema = schema;
    for (const method of methods) {
      const websocket = route.websocket === true;
      app.declaredRoutes.push({ method, url: route.url, access, websocket, schema });
    }
  });
}
