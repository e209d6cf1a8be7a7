import type { z } from "zod";
import { type Refusal, refusal } from "../engine/refusal.ts";
import { Rejection } from "./rejection.ts";
import { causeOf } from "./schema-cause.ts";

type Issue = z.core.$ZodIssue;
type Path = readonly PropertyKey[];

const missing = refusal("missing-field", "This is required.", "缺少这一项。");

/** Writes a path as it is written in code: `rounds[1].night.save`. The root has none. */
export function makePath(path: Path): string | undefined {
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return steps.join("").replace(/^\./, "").slice(0, 200) || undefined;
}

/** A schema finds a fault in each key that it does not want, so their number is bounded first. */
export function tooManyKeys(most: number, path: Path): Rejection {
  const en = `This has more than ${most} fields.`;
  const cause = refusal("too-many-fields", en, `这里的字段超过了 ${most} 个。`);
  return new Rejection("invalid", cause, makePath(path));
}

/** Whether the input was not even of this option's kind. */
function isWrongKind(issue: Issue): boolean {
  return issue.path.length === 0 && ["invalid_type", "invalid_value"].includes(issue.code);
}

/** In a union, the fault lies with the option that the input came nearest to. */
function nearest(issues: readonly Issue[]): Issue | undefined {
  // A misspelt field is also a missing one, and the spelling is the better clue.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (issue?.code !== "invalid_union") return issue;
  const [option] = issue.errors
    .filter((faults) => !faults.some(isWrongKind))
    .toSorted((one, other) => one.length - other.length);
  const inner = option && nearest(option);
  return inner ? { ...inner, path: [...issue.path, ...inner.path] } : issue;
}

function isAbsent(input: unknown, path: Path): boolean {
  let value = input;
  for (const key of path) {
    if (typeof value !== "object" || value === null) return false;
    value = (value as Record<PropertyKey, unknown>)[key];
  }
  return path.length > 0 && value === undefined;
}

/** One fault that a schema found in `input`, with its place and its cause in plain words. */
export function schemaFault(error: z.core.$ZodError, input?: unknown): Rejection {
  const issue = nearest(error.issues);
  if (!issue) return new Rejection("invalid", missing);
  const unknownKey = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  const absent = issue.code !== "custom" && isAbsent(input, issue.path);
  const path = makePath([...issue.path, ...unknownKey]);
  return new Rejection("invalid", absent ? missing : causeOf(issue), path);
}

/** What the schema makes of `input`. Throws the `Rejection` of its fault, if it has one. */
export function parseInput<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  if (!result.success) throw schemaFault(result.error, input);
  return result.data;
}

/** Gives a `refine` words of its own: `.refine(isEven, refusedAs(oddNumber))`. */
export function refusedAs(cause: Refusal): { params: { refusal: Refusal } } {
  return { params: { refusal: cause } };
}
