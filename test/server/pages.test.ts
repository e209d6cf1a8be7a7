import { createHash } from "node:crypto";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import Fastify from "fastify";
import { afterAll, expect, test } from "vitest";
import { servePages } from "../../services/server/pages.ts";

const script = "console.log(1);".repeat(200);
const files = {
  "out/index.html": '<script>start()</script><script src="/a.js"></script>',
  "out/404.html": "lost",
  "out/c/_.html": "list",
  "out/c/_.txt": "list payload",
  "out/c/_/players.html": "players",
  "out/c/_/players/__next._tree.txt": "players tree",
  "out/c/_/players/_.html": "player",
  "out/c/_/matches/_/judge.html": "console",
  "out/c/_/matches/_/__next.c.$d$club.__PAGE__.txt": "replay segment",
  "out/_next/static/a.js": script,
  "beside.txt": "private",
};
const root = await mkdtemp(join(tmpdir(), "fupan-pages-"));
for (const [path, content] of Object.entries(files)) {
  await mkdir(dirname(join(root, path)), { recursive: true });
  await writeFile(join(root, path), content);
}
const app = await Fastify().register(servePages, { folder: join(root, "out") });
afterAll(() => rm(root, { recursive: true }));

test.each([
  ["/c/moon", "list"],
  ["/c/moon/?page=2", "list"],
  ["/c/moon.txt?_rsc=1", "list payload"],
  ["/c/players/players", "players"],
  ["/c/moon/players/__next._tree.txt", "players tree"],
  ["/c/moon/players/7", "player"],
  ["/c/moon/matches/7/judge", "console"],
  ["/c/moon/matches/7/__next.c.%24d%24club.__PAGE__.txt", "replay segment"],
])("%s is served from the placeholder", async (url, body) => {
  expect(await app.inject(url)).toMatchObject({ statusCode: 200, body });
});

test.each(["/nowhere", "/c/moon/nowhere", "/..%2Fbeside.txt", "/_next/static"])(
  "%s gets the not-found page",
  async (url) => {
    expect(await app.inject(url)).toMatchObject({ statusCode: 404, body: "lost" });
  },
);

test("an unknown address of the API gets no page", async () => {
  expect((await app.inject("/api/nowhere")).headers["content-type"]).toContain("json");
});

test("a page may run its own inline scripts and no others", async () => {
  const hash = createHash("sha256").update("start()").digest("base64");
  const { headers } = await app.inject("/");
  expect(headers["content-security-policy"]).toContain(`script-src 'self' 'sha256-${hash}';`);
  expect(headers["cache-control"]).toBe("no-cache");
});

test("scripts are compressed, and cached for good", async () => {
  const reply = await app.inject({
    url: "/_next/static/a.js",
    headers: { "accept-encoding": "gzip" },
  });
  expect(gunzipSync(reply.rawPayload).toString()).toBe(script);
  expect(reply.headers["cache-control"]).toContain("immutable");
});

test("without a build, it says how to make one", async () => {
  const bare = await Fastify().register(servePages, { folder: join(root, "missing") });
  const reply = await bare.inject("/");
  expect(reply.statusCode).toBe(503);
  expect(reply.body).toContain("npm run build");
});
