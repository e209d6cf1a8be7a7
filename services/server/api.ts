import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyTypeProvider,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import { z } from "zod";
import type { Infer } from "../engine/reply-schemas.ts";

/** As the zod plugin's own provider, but a route may answer with a read-only value. */
export interface SchemaTypes extends FastifyTypeProvider {
  validator: this["schema"] extends z.ZodType ? z.infer<this["schema"]> : unknown;
  serializer: this["schema"] extends z.ZodType ? Infer<this["schema"]> : unknown;
}

/** Fastify, with the types of requests and replies taken from each route's zod schemas. */
export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  SchemaTypes
>;

export const clubPath = "/api/clubs/:club";
export const clubParams = z.object({ club: z.string().describe("The club's slug") });

/** The response of a route whose handler gives nothing. */
export const noContent = { 204: z.undefined().describe("Done") };

/** Everything else is the pages' static files, which hold no club's data. */
export function isApiPath(path: string): boolean {
  return path.startsWith("/api/") || path === "/healthz" || path === "/readyz";
}
