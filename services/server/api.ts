import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { z } from "zod";

/** Fastify, with the types of requests and replies taken from each route's zod schemas. */
export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export const clubPath = "/api/clubs/:club";
export const clubParams = z.object({ club: z.string().describe("The club's slug") });

/** The response of a route that answers `reply.code(204).send()`. */
export const noContent = { 204: z.undefined().describe("Done") };

/** Everything else is the dashboard's static files, which hold no club's data. */
export function isApiPath(path: string): boolean {
  return path.startsWith("/api/") || path === "/healthz" || path === "/readyz";
}
