import { randomUUID } from "node:crypto";
import { afterAll, describe, expect, test, vi } from "vitest";
import { visibilities } from "../../services/clubs/club.ts";
import { createDemoClub } from "../../services/clubs/clubs.ts";
import { startSession } from "../../services/clubs/sessions.ts";
import { Projector } from "../../services/projections/projector.ts";
import { clubPath } from "../../services/server/api.ts";
import { sessionCookie } from "../../services/server/caller.ts";
import { emptyApp } from "../support/app.ts";
import {
  addSampleClub,
  call,
  digestOf,
  nameOf,
  requestFor,
  type SampleClub,
} from "./permissions/setup.ts";
import { everyone, permissions, type Who } from "./permissions/table.ts";

// Who may ask for a demo club is tested here, and its filling, which takes seconds, elsewhere.
vi.mock("../../services/server/worker/run-in-worker.ts", async () => {
  const { jobs } = await import("../../services/server/worker/jobs.ts");
  const demoClubOf = (db, account) => {
    return createDemoClub(db, account, { name: "Demo", visibility: "private" });
  };
  return { runInWorker: (db, name, ...given) => ({ ...jobs, demoClubOf })[name](db, ...given) };
});

// Likewise a site's pages, which are the same for every club.
vi.mock("../../services/exchange/site/viewer.ts", () => {
  return { readViewer: async () => ({ files: [], entry: { scripts: [], styles: "" } }) };
});

const { app, db, close } = await emptyApp();
// Deriving rows in the background for hundreds of clubs would be much of the run.
vi.spyOn(Projector.prototype, "start").mockImplementation(() => {});
await app.listen({ host: "127.0.0.1", port: 0 });
afterAll(close);

const other = await addSampleClub(app, db, "public");
const routes = app.declaredRoutes
  .map((route) => ({ route, name: nameOf(route), ...permissions[nameOf(route)] }))
  .filter(({ who }) => who);
const clubRoutes = routes.filter(({ route }) => route.url.startsWith(clubPath));
const reads = clubRoutes.filter(({ route }) => route.method === "GET");

function headersOf(who: Who, { cast }: SampleClub) {
  const { owner, token, playerKey } = other.cast;
  return { ...cast, otherOwner: owner, otherToken: token, otherKey: playerKey }[who].headers;
}

function ask(route, who: Who, sample: SampleClub, swapped = {}) {
  const request = requestFor(route, sample.slug, { ...sample.ids, ...swapped });
  return call(app, route, request, headersOf(who, sample));
}

test("every route is in the table of permissions, and the table has no other", () => {
  expect(app.declaredRoutes.map(nameOf).sort()).toEqual(Object.keys(permissions).sort());
});

describe.each(visibilities)("in a %s club", async (visibility) => {
  const unchanging = await addSampleClub(app, db, visibility);

  describe.each(visibility === "private" ? routes : clubRoutes)("$name", (entry) => {
    const { route, gets = /^2\d\d$/ } = entry;
    const allowed = entry.public && visibility === "public" ? everyone : entry.who;
    const refused = everyone.filter((who) => !allowed.includes(who));

    test(`lets in only ${allowed.join(", ")}`, async () => {
      const before = await digestOf(db);
      for (const who of refused) {
        const { outcome } = await ask(route, who, unchanging);
        expect(outcome, who).toMatch(refusalFor(who, entry));
      }
      expect(await digestOf(db)).toEqual(before);

      // Each write takes a new club, and one that is public bars nobody whom a private one lets in.
      const writes = route.method !== "GET" && !entry.gets;
      for (const who of writes && visibility === "public" ? [] : allowed) {
        const sample = writes ? await addSampleClub(app, db, visibility, who) : unchanging;
        expect((await ask(route, who, sample)).outcome, who).toMatch(gets);
      }
      // Signing out has ended it.
      if (entry.name === "DELETE /api/session") {
        const session = await startSession(db, other.cast.owner.account.id);
        other.cast.owner.headers.cookie = `${sessionCookie}=${session}`;
      }
    });
  });

  /** To an outsider, a private club is one that does not exist. */
  function refusalFor(who: Who, entry): RegExp {
    const isOutsider = who === "stranger" || who.startsWith("other");
    const hidden = visibility === "private" && isOutsider && clubRoutes.includes(entry);
    if (hidden) return /^404( no-such-club)?$/;
    return /^(401( sign-in)?|403( (members|judges|owners|session|room-judge|own-face|own-team)-only)?)$/;
  }
});

describe("under one's own club's path", async () => {
  const sample = await addSampleClub(app, db, "private");
  const owned = Object.keys(sample.ids).filter((kind) => kind !== "seat");
  const uses = clubRoutes.flatMap((entry) => {
    const request = JSON.stringify(requestFor(entry.route, sample.slug, sample.ids));
    const kinds = owned.filter((kind) => request.includes(sample.ids[kind]));
    return kinds.map((kind) => ({ ...entry, kind }));
  });

  test.each(uses)(
    "$name takes another club's $kind for one that does not exist",
    async ({ route, kind }) => {
      const before = await digestOf(db);
      const foreign = await ask(route, "owner", sample, { [kind]: other.ids[kind] });
      expect(foreign).toEqual(await ask(route, "owner", sample, { [kind]: randomUUID() }));
      if (route.method === "GET") expect(foreign).not.toEqual(await ask(route, "owner", sample));
      else expect(foreign.outcome).toMatch(/^4/);
      expect(await digestOf(db)).toEqual(before);
    },
  );

  test.each(reads)("$name shows nothing of another club's", async ({ route }) => {
    const { body } = await ask(route, "owner", sample);
    for (const kind of owned) expect(body).not.toContain(other.ids[kind]);
  });
});

describe("a player's link", async () => {
  const sample = await addSampleClub(app, db, "private");
  const bystander = await sample.addBystander();

  test.each(reads.filter(({ who }) => who.includes("playerKey")))(
    "gets nothing of another player from $name",
    async ({ route }) => {
      for (const swapped of [{}, bystander]) {
        const { body } = await ask(route, "playerKey", sample, swapped);
        for (const trace of ["Bystander", bystander.match]) expect(body).not.toContain(trace);
      }
    },
  );
});

describe("two running matches that differ only in their cards", async () => {
  async function world(deal: (roles: string[]) => string[]) {
    const sample = await addSampleClub(app, db, "public", "judge");
    const commands = [{ type: "assign", roles: deal(sample.roles) }, { type: "nightfall" }];
    const match = await sample.play([sample.cast.player.name], commands);
    return async (route, who: Who) => {
      const { outcome, body } = await ask(route, who, sample, { match });
      const unnamed = body
        .replaceAll(sample.slug, "SLUG")
        .replaceAll(sample.ids.code, "CODE")
        .replace(/[\da-f]{8}-[\da-f-]{27}/g, "ID");
      return outcome + unnamed.replace(/\d{4}-?\d\d-?\d\dT[\d:.]+Z/g, "TIME");
    };
  }
  const [one, another] = [
    await world((roles) => roles),
    await world((roles) => roles.toReversed()),
  ];

  // No two clubs' backups are alike. test/exchange/backup.test.ts finds no running match in one.
  const alike = reads.filter(({ name }) => name !== "GET ~/backup");

  test.each(alike)("look the same through $name to all but their judge", async ({ route }) => {
    for (const who of everyone.filter((each) => each !== "judge")) {
      expect(await one(route, who), who).toBe(await another(route, who));
    }
  });

  test("look different to their judge, so a leak would show", async () => {
    const { route } = reads.find(({ name }) => name === "GET ~/matches/:match");
    expect(await one(route, "judge")).not.toBe(await another(route, "judge"));
  });
});
