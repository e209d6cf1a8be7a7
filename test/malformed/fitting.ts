import fc from "fast-check";
import { oddWords } from "./mutants.ts";

/** Values that mean something in the test's club, by the name of their kind: `player`, `match`. */
export type Known = Record<string, string>;

const dates = ["2026-03-06", "1900-01-01", "2099-12-31", "2024-02-29"];
const words = ["werewolf", "seer", "wolves", "good", "lord", "slash", "c1", "c3", "1", "2", "mvp"];

function strings(schema, known: Known, name: string) {
  if (schema.format === "date") return fc.constantFrom(...dates);
  const named = Object.keys(known).filter((kind) => name.toLowerCase().includes(kind));
  const right = named.map((kind) => known[kind]);
  const pattern = new RegExp(schema.pattern ?? "");
  const longest = "字".repeat(Math.min(schema.maxLength ?? 0, 3_000));
  const ids = [...Object.values(known), ...right.map((id) => id.toUpperCase())];
  const any = [...oddWords, ...words, ...(schema.format === "uuid" ? ids : right), longest];
  const choices = [right, any]
    .map((each) => each.filter((word) => pattern.test(word)))
    .filter((each) => each.length > 0)
    .map((each) => fc.constantFrom(...each));
  const fresh = schema.format === "uuid" ? fc.uuid() : fc.constant("x");
  return fc.oneof(fresh, ...choices.map((arbitrary) => ({ arbitrary, weight: 3 })));
}

function numbers({ type, minimum = -1e308, maximum = 1e308 }) {
  const small = [0, 1, 2, 3, 4, 5, 6, 9, 12, ...(type === "number" ? [0.5, 1e-9] : [])];
  const within = small.filter((number) => number >= minimum && number <= maximum);
  return fc.constantFrom(minimum, maximum, ...within);
}

function objects(schema, known: Known) {
  const { properties, required = [], propertyNames, additionalProperties } = schema;
  if (!properties) {
    const keys = fitting({ type: "string", ...propertyNames }, known);
    return fc.dictionary(keys, fitting(additionalProperties ?? {}, known), { maxKeys: 3 });
  }
  const fields = Object.entries(properties).map(([key, it]) => [key, fitting(it, known, key)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: required });
}

/** Values at the edges of a JSON Schema. Most of them pass it, and so reach the code behind it. */
export function fitting(schema, known: Known = {}, name = ""): fc.Arbitrary<unknown> {
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return fc.oneof(...options.map((option) => fitting(option, known, name)));
  if ("const" in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  switch (schema.type) {
    case "string":
      return strings(schema, known, name);
    case "integer":
    case "number":
      return numbers(schema);
    case "boolean":
      return fc.boolean();
    case "object":
      return objects(schema, known);
    case "array": {
      const { items, minItems: minLength = 0, maxItems = 3 } = schema;
      const maxLength = Math.min(maxItems, minLength + 3);
      return fc.array(fitting(items || {}, known, name), { minLength, maxLength });
    }
    default:
      return fc.constant(null);
  }
}
