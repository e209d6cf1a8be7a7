import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { scenarioJsonSchema } from "../../services/games/sanguosha/formats/scenario/schema.ts";
import { sanguoshaSheetJsonSchema } from "../../services/games/sanguosha/formats/sheet/schema.ts";
import { sheetJsonSchema } from "../../services/games/werewolf/formats/sheet/schema.ts";
import { toRoomSchema } from "../../services/rooms/messages.ts";
import { emptyApp } from "../support/app.ts";

const { app, close } = await emptyApp();
afterAll(close);

function isBounded(schema): boolean {
  if (schema.type === "array") return schema.maxItems !== undefined || !schema.items;
  if (schema.type !== "string") return true;
  const isShortForm = schema.format === "date" || !/[+*]|,}/.test(schema.pattern ?? ".*");
  return Boolean(schema.maxLength || schema.enum || "const" in schema || isShortForm);
}

/** The places of the texts and lists that may be of any length. */
function unboundedIn(schema: unknown, path = ""): string[] {
  if (typeof schema !== "object" || schema === null) return [];
  const inner = Object.entries(schema).flatMap(([key, part]) =>
    unboundedIn(part, `${path}/${key}`),
  );
  return isBounded(schema) ? inner : [path, ...inner];
}

test("every text and list in a body, a message or a file has a greatest length", async () => {
  const { paths } = (await app.inject("/api/openapi.json")).json();
  const requests = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, it]) => [`${method} ${path}`, it.requestBody]),
  );
  const schemas = {
    ...Object.fromEntries(requests),
    message: z.toJSONSchema(toRoomSchema, { io: "input" }),
    werewolf: sheetJsonSchema(),
    sanguosha: sanguoshaSheetJsonSchema(),
    scenario: scenarioJsonSchema(),
  };
  expect(unboundedIn({ text: { type: "string" } })).toEqual(["/text"]);
  expect(unboundedIn(schemas)).toEqual([]);
});
