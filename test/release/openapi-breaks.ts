// What a program written against one OpenAPI document would find broken in another.

/** A request may be more widely accepted. A reply must still have all that it promised. */
type Direction = "request" | "reply";

const upperBounds = ["maximum", "maxLength", "maxItems"];
const lowerBounds = ["minimum", "minLength", "minItems"];

function resolved(document, schema) {
  if (!schema?.$ref) return schema ?? {};
  const keys = schema.$ref.split("/").slice(1);
  return keys.reduce((part, key) => part[key], document);
}

function branchesOf(document, given) {
  const schema = resolved(document, given);
  const branches = schema.anyOf ?? schema.oneOf;
  if (branches) return branches.flatMap((branch) => branchesOf(document, branch));
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

const valuesOf = (schema) => schema.enum ?? ("const" in schema ? [schema.const] : null);
const patternsOf = (schema) => [schema, ...(schema.allOf ?? [])].flatMap((s) => s.pattern ?? []);
const missingFrom = (list, others) => (others ?? []).filter((item) => !list?.includes(item));

function narrowings(old, now): string[] {
  const lowered = upperBounds.filter((key) => now[key] < (old[key] ?? Infinity));
  const raised = lowerBounds.filter((key) => now[key] > (old[key] ?? -Infinity));
  return [
    ...[...lowered, ...raised].map((key) => `${key} is tighter`),
    ...missingFrom(patternsOf(old), patternsOf(now)).map(() => "has another pattern"),
    ...missingFrom(old.required, now.required).map((key) => `needs ${key}`),
    ...(valuesOf(now) && !valuesOf(old) ? ["takes only listed values"] : []),
    ...(keepsDefault(old.default, now.default) ? [] : ["has another default"]),
  ];
}

function keepsDefault(old, now): boolean {
  if (old === undefined) return true;
  if (typeof old !== "object" || !old || Array.isArray(old)) {
    return JSON.stringify(old) === JSON.stringify(now);
  }
  return Object.keys(old).every((key) => keepsDefault(old[key], now?.[key]));
}

export function breaksBetween(released, current): string[] {
  function inBranch(old, now, direction: Direction, path: string): string[] {
    if (now.type !== old.type && (now.type || direction === "reply")) {
      return old.type || direction === "request"
        ? [`${path}: was ${old.type}, is ${now.type}`]
        : [];
    }
    const lost = valuesOf(now) ? missingFrom(valuesOf(now), valuesOf(old)) : [];
    const unpromised = missingFrom(now.required, old.required).map((key) => `may lack ${key}`);
    const own = [
      ...lost.map((value) => `lost the value ${value}`),
      ...(direction === "request" ? narrowings(old, now) : unpromised),
    ];
    const fields = Object.entries(old.properties ?? {}).flatMap(([key, schema]) => {
      if (!now.properties?.[key]) return [`${path}.${key}: is gone`];
      return inSchema(schema, now.properties[key], direction, `${path}.${key}`);
    });
    const members = ["items", "additionalProperties"]
      .filter((key) => typeof old[key] === "object")
      .flatMap((key) => inSchema(old[key], now[key] || {}, direction, `${path}[]`));
    return [...own.map((fault) => `${path}: ${fault}`), ...fields, ...members];
  }

  function inSchema(old, now, direction: Direction, path: string): string[] {
    const [before, after] = [branchesOf(released, old), branchesOf(current, now)];
    const uncovered = before.flatMap((branch) => {
      const tries = after.map((other) => inBranch(branch, other, direction, path));
      return tries.sort((one, other) => one.length - other.length)[0];
    });
    const types = before.map(({ type }) => type);
    if (direction === "request" || types.includes(undefined)) return uncovered;
    const surprises = after.filter(({ type }) => !types.includes(type));
    return [...uncovered, ...surprises.map(({ type }) => `${path}: may be ${type}`)];
  }

  function inContent(old, now, direction: Direction, path: string): string[] {
    return Object.entries(old?.content ?? {}).flatMap(([type, { schema }]) => {
      if (!now?.content?.[type]) return [`${path}: ${type} is gone`];
      return inSchema(schema, now.content[type].schema, direction, path);
    });
  }

  function inParameters(old = [], now = [], path: string): string[] {
    const find = (list, wanted) => list.find((p) => p.name === wanted.name && p.in === wanted.in);
    const needed = now.filter((parameter) => parameter.required && !find(old, parameter)?.required);
    const changed = old.flatMap((parameter) => {
      const [other, place] = [find(now, parameter), `${path} ${parameter.name}`];
      if (!other) return [`${place}: is gone`];
      return inSchema(parameter.schema, other.schema, "request", place);
    });
    return [...needed.map(({ name }) => `${path}: needs ${name}`), ...changed];
  }

  function inOperation(old, now, path: string): string[] {
    if (!now) return [`${path}: is gone`];
    const waysIn = ({ security }) => security.map((way) => Object.keys(way).join() || "anyone");
    const needsBody = now.requestBody?.required && !old.requestBody?.required;
    return [
      ...missingFrom(waysIn(now), waysIn(old)).map((way) => `${path}: is closed to ${way}`),
      ...inParameters(old.parameters, now.parameters, path),
      ...(needsBody ? [`${path}: needs a body`] : []),
      ...inContent(old.requestBody, now.requestBody, "request", `${path} body`),
      ...Object.entries(old.responses).flatMap(([status, reply]) => {
        if (!now.responses[status]) return [`${path} ${status}: is gone`];
        return inContent(reply, now.responses[status], "reply", `${path} ${status}`);
      }),
    ];
  }

  return Object.entries(released.paths).flatMap(([url, methods]) => {
    return Object.entries(methods).flatMap(([method, operation]) => {
      return inOperation(operation, current.paths[url]?.[method], `${method} ${url}`);
    });
  });
}
