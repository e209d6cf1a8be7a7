import { Validator } from "@seriousme/openapi-schema-validator";
import { afterAll, expect, test } from "vitest";
import { emptyApp } from "../support/app.ts";
import { nameOf } from "./permissions/setup.ts";
import { permissions } from "./permissions/table.ts";

const { app, close } = await emptyApp();
afterAll(close);

const document = (await app.inject("/api/openapi.json")).json();
const pathOf = (route) => route.url.replace(/:(\w+)/g, "{$1}");

test("the document is valid OpenAPI 3.1, and every reference in it resolves", async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
});

test("it has as many operations as the server has routes", () => {
  const operations = Object.values(document.paths).flatMap(Object.keys);
  expect(operations).toHaveLength(app.declaredRoutes.length);
});

test.each(app.declaredRoutes)("it describes $method $url", (route) => {
  const operation = document.paths[pathOf(route)][route.method.toLowerCase()];
  const { who = [], body } = permissions[nameOf(route)] ?? {};
  const inPath = (operation.parameters ?? []).filter((parameter) => parameter.in === "path");

  expect(operation.summary).toMatch(/\w/);
  expect(inPath.map(({ name }) => `:${name}`)).toEqual(route.url.match(/:\w+/g) ?? []);
  expect("requestBody" in operation).toBe(body !== undefined);
  expect(Object.keys(operation.responses).join()).toMatch(/^(101|20\d).*,4XX,5XX$/);
  expect(operation.security.some((way) => "token" in way)).toBe(who.includes("token"));
});
