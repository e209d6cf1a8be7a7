import { describe, expect, test } from "vitest";
import { Likeness } from "./likeness.ts";
import { breaksBetween } from "./openapi-breaks.ts";
import { recordingOf } from "./recordings.ts";

describe("the comparison of OpenAPI documents", () => {
  const released = recordingOf("0.1.0", "openapi");
  const url = "/api/clubs/{club}/players";
  const schemaIn = (part) => part.content["application/json"].schema;
  const sent = ({ post }) => schemaIn(post.requestBody);
  const given = ({ post }) => schemaIn(post.responses[200]);

  function breaksAfter(change) {
    const current = structuredClone(released);
    change(current.paths[url]);
    return breaksBetween(released, current);
  }

  test.each([
    ["is gone", (route) => delete route.post],
    ["is closed to token", (route) => route.post.security.splice(0, 9, { session: [] })],
    ["search: is gone", (route) => route.get.parameters.shift()],
    ["needs page", (route) => route.get.parameters.push({ name: "page", required: true })],
    ["needs team", (route) => sent(route).required.push("team")],
    ["maxLength is tighter", (route) => sent(route).properties.name.maxLength--],
    ["200.name: is gone", (route) => delete given(route).properties.name],
    ["may lack id", (route) => given(route).required.shift()],
    ["may be null", (route) => Object.assign(given(route).properties.name, nullable)],
  ])("notices: %s", (words, change) => {
    expect(breaksAfter(change)).toEqual([expect.stringContaining(words)]);
  });

  const nullable = { type: ["string", "null"] };

  test("allows new fields and looser limits", () => {
    const add = (route) => {
      given(route).properties.team = nullable;
      sent(route).properties.team = nullable;
      sent(route).properties.name.maxLength++;
    };
    expect(breaksAfter(add)).toEqual([]);
  });
});

describe("the comparison of replies", () => {
  const [a, b, c] = ["a", "b", "c"].map((letter) => letter.repeat(64));
  const recorded = { names: { [a]: "米粒" }, seats: [{ player: a, alive: true }], judge: a };
  const now = { names: { [b]: "米粒" }, seats: [{ player: b, alive: true }], judge: b };
  const differences = (change) => new Likeness().differences(recorded, { ...now, ...change });

  test("allows other ids and new fields", () => {
    expect(differences({ ending: null })).toEqual([]);
  });

  test.each([
    [".judge", { judge: c }],
    [".judge", { judge: undefined }],
    [".seats", { seats: [] }],
    [".seats.0.alive", { seats: [{ player: b, alive: false }] }],
    [`.names.${a}`, { names: { [b]: "米" } }],
  ])("notices a change of %s", (path, change) => {
    expect(differences(change).map((line) => line.split(":")[0])).toContain(path);
  });
});
