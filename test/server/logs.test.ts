import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { callerOf, emptyApp, password, secretOf } from "../support/app.ts";
import { openSocket } from "../support/sockets.ts";
import { addSampleClub, call, requestFor } from "./permissions/setup.ts";

test("no secret reaches the log, even at its fullest and when requests fail", async () => {
  const lines: string[] = [];
  const stream = { write: (line: string) => void lines.push(line) };
  const { app, db, close } = await emptyApp({ log: { level: "debug", stream } });
  onTestFinished(close);
  await app.listen({ host: "127.0.0.1", port: 0 });
  const { cast, slug, ids, roles, play } = await addSampleClub(app, db, "private");
  const { owner, token, key } = cast;
  const invitation = secretOf((await owner.post("/invitations", { role: "judge" })).json().path);
  const seat = await cast.stranger.post(`/api/rooms/${ids.code}/seats`, { name: "Kay" });
  const match = await play([], []);

  // The database's errors carry the row that was refused, and the statement's parameters.
  await sql`alter table events add check (false) not valid`.execute(db);
  await sql`alter table sessions add check (false) not valid`.execute(db);

  for (const route of app.declaredRoutes.filter(({ method }) => method === "GET")) {
    const { url } = requestFor(route, slug, ids);
    const keyed = { url: `${url}${url.includes("?") ? "&" : "?"}key=${key}`, body: undefined };
    if (!url.includes("openapi"))
      await call(app, route, keyed, { ...owner.headers, ...token.headers });
  }
  await cast.stranger.post("/api/session", { username: `${slug}-owner`, password });
  await cast.stranger.post("/api/links/invitation/preview", { secret: invitation });
  await callerOf(app, { "x-fupan-key": seat.json().key }).get(`/api/rooms/${ids.code}`);
  await owner.post(`/matches/${match}/commands`, {
    id: "deal",
    command: { type: "assign", roles },
  });
  for (const path of ["/api/me", "/api/nowhere", "/%", `/room?code=${ids.code}&`]) {
    const url = `${app.listeningOrigin}${path}?key=${key}`;
    await fetch(url, { headers: { referer: url } }).then((reply) => reply.text());
    await openSocket(url).then(
      ({ closed }) => closed,
      () => {},
    );
  }
  // Some quote a value in their message.
  const quoting = await sql`select ${JSON.stringify(roles)}::text::uuid`
    .execute(db)
    .catch((err) => err);
  app.log.error({ err: quoting }, "request failed");

  const log = lines.join("");
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual(
    expect.arrayContaining(["incoming request", "request failed"]),
  );
  expect(log).toContain("violates check constraint");
  const secrets = [password, key, invitation, seat.json().key, ids.code, owner.cookie.value];
  for (const secret of [...secrets, token.headers.authorization.slice(7), "seer", "witch"]) {
    expect(lines.filter((line) => line.includes(secret))).toEqual([]);
  }
});
