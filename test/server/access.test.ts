import { afterAll, beforeAll, describe, expect, test } from "vitest";
import WebSocket from "ws";
import { z } from "zod";
import { clubParams, clubPath } from "../../services/server/api.ts";
import { buildApp } from "../../services/server/app.ts";
import { addClub, emptyApp, type TestClub } from "../support/app.ts";

const { app, db, close } = await emptyApp();
const response = { 200: z.object({ role: z.string().nullable() }) };
const screen = "0b0e7a52-6f0c-4a39-9a55-3f3f4d1c2b10";

app.post(
  `${clubPath}/probe`,
  { config: { access: "judge" }, schema: { summary: "Probe", params: clubParams, response } },
  async ({ access }) => ({ role: access.role }),
);
app.get(
  `${clubPath}/probe/:screen`,
  {
    websocket: true,
    config: {
      access: "reader",
      admits: async ({ key, params }) => key === "open-sesame" && params.screen === screen,
    },
    schema: { summary: "Probe", params: clubParams.extend({ screen: z.uuid() }) },
  },
  (socket, { access }) => socket.send(String(access.role)),
);

let moon: TestClub;
let origin: string;
beforeAll(async () => {
  moon = await addClub(app, db, "moon");
  origin = await app.listen({ port: 0, host: "127.0.0.1" });
});
afterAll(close);

/** The first message, or the status with which the socket was refused. */
function handshake(path: string, headers: Record<string, string> = {}) {
  const socket = new WebSocket(`${origin}/api/clubs/moon/probe/${path}`, { headers });
  return new Promise((resolve) => {
    socket.on("message", (data) => resolve(String(data)));
    socket.on("unexpected-response", (_request, reply) => resolve(reply.statusCode));
    socket.on("error", () => {});
  }).finally(() => socket.terminate());
}

describe("sockets", () => {
  test("open to a member and not to a stranger", async () => {
    expect(await handshake(screen, { ...moon.member.headers, origin })).toBe("member");
    expect(await handshake(screen)).toBe(404);
  });

  test("open to the route's own key, and only where the route says so", async () => {
    expect(await handshake(`${screen}?key=open-sesame`)).toBe("null");
    expect(await handshake(`${screen}?key=wrong`)).toBe(404);
    expect(await handshake("not-an-id?key=open-sesame")).toBe(404);
  });

  test("stay shut to another site's page", async () => {
    expect(await handshake(screen, { ...moon.member.headers, origin: "http://127.0.0.1:1" })).toBe(
      403,
    );
  });
});

describe("a write with a cookie", () => {
  const host = "192.168.1.5:3000";

  test.each([
    [{ origin: `http://${host}` }, 200],
    [{ "sec-fetch-site": "same-origin", origin: "https://behind-a-proxy.test" }, 200],
    [{}, 200],
    [{ origin: "http://192.168.1.5:8080" }, 403],
    [{ origin: "null" }, 403],
    [{ "sec-fetch-site": "same-site", origin: `http://${host}` }, 403],
    [{ origin: "http://elsewhere.test", "x-forwarded-host": "elsewhere.test" }, 403],
  ])("with %o gets %i", async (headers, status) => {
    const reply = await moon.judge.post("/probe", undefined, { host, ...headers });
    expect(reply.statusCode).toBe(status);
  });
});

test("a token works from anywhere, since no browser sends it unasked", async () => {
  const reply = await moon.token.post("/probe", undefined, { origin: "http://elsewhere.test" });
  expect(reply.json()).toEqual({ role: "owner" });
});

test("a wrong token is refused, and does not fall back on the cookie", async () => {
  const reply = await moon.judge.post("/probe", undefined, { authorization: "Bearer nonsense" });
  expect([reply.statusCode, reply.json().error.code]).toEqual([401, "bad-token"]);
});

test("a private club answers a stranger just as a missing one does", async () => {
  const hidden = await moon.stranger.post("/probe");
  const missing = await moon.stranger.post("/api/clubs/nowhere/probe");
  expect([hidden.statusCode, hidden.body]).toEqual([404, missing.body]);
});

test("a route without its access or its schemas stops the server from starting", async () => {
  const bare = await buildApp({ db });
  const declare = (url: string, options: object) => () => bare.get(url, options, async () => ({}));
  const schema = { summary: "Probe", params: clubParams, response };
  const config = { access: "anyone" };
  expect(declare("/api/probe", { schema })).toThrow("config.access");
  expect(declare("/api/probe", { config, schema: { summary: "Probe" } })).toThrow("response");
  expect(declare(`${clubPath}/probe`, { config, schema })).toThrow("club's access level");
  expect(() => bare.post("/probe", async () => ({}))).toThrow("config.access");
  await bare.close();
});
