import { serializerCompiler } from "fastify-type-provider-zod";
import type { z } from "zod";
import { refusal } from "../engine/refusal.ts";
import { isStorable } from "../engine/text.ts";
import { Rejection } from "../errors/rejection.ts";
import { unstorableText } from "../errors/schema-cause.ts";
import { makePath, schemaFault, tooManyKeys } from "../errors/schema-fault.ts";
import type { App } from "./api.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** The body carries files, whose faults the route reports one by one. */
    carriesFiles?: boolean;
  }
}

const depthLimit = 32;
const keyLimit = 100;

const tooDeep = refusal(
  "too-deep",
  `This is nested more than ${depthLimit} levels deep.`,
  `嵌套超过了 ${depthLimit} 层。`,
);

/** Whatever a route's schema lets through, no text reaches the database that it would choke on. */
function checkStorable(value: unknown, path: PropertyKey[]): void {
  if (typeof value === "string" && !isStorable(value)) {
    throw new Rejection("invalid", unstorableText, makePath(path));
  }
  if (typeof value !== "object" || value === null || Buffer.isBuffer(value)) return;
  if (path.length >= depthLimit) throw new Rejection("invalid", tooDeep, makePath(path));
  const isList = Array.isArray(value);
  if (!isList && Object.keys(value).length > keyLimit) throw tooManyKeys(keyLimit, path);
  for (const [key, field] of isList ? value.entries() : Object.entries(value)) {
    checkStorable(key, path);
    checkStorable(field, [...path, key]);
  }
}

/** Holds requests and replies to their routes' schemas. */
export function checkInput(app: App): void {
  app.removeContentTypeParser("text/plain");
  app.setSerializerCompiler(serializerCompiler);
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => {
    const result = schema.safeParse(input);
    return result.success ? { value: result.data } : { error: schemaFault(result.error, input) };
  });
  app.addHook("preValidation", async (request) => {
    checkStorable(request.params, []);
    checkStorable(request.query, []);
    if (!request.routeOptions.config.carriesFiles) checkStorable(request.body, []);
  });
}
