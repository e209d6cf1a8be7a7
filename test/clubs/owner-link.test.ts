import { describe, expect, onTestFinished, test } from "vitest";
import { chooseOrMakeClub } from "../../services/clubs/choose-club.ts";
import { createDemoClub } from "../../services/clubs/clubs.ts";
import { makeOwnerLink } from "../../services/clubs/owner-link.ts";
import { findOrCreatePlayer } from "../../services/clubs/players/players.ts";
import { makeOwnerToken } from "../../services/clubs/tokens.ts";
import { callerOf, emptyApp, outcomeOf, password, secretOf, sessionFrom } from "../support/app.ts";
import { databaseKinds } from "../support/database.ts";

const account = { username: "Olive", password };
const club = { slug: "moon", name: "月下" };

describe.each(databaseKinds)("the first owner's link, on %s", (kind) => {
  async function start() {
    const { app, db, close } = await emptyApp({ kind });
    onTestFinished(close);
    const guest = callerOf(app);
    const newSecret = async () => secretOf((await makeOwnerLink(db)) ?? "");
    const claim = (secret: string, more = {}) =>
      guest.post("/api/links/owner", { secret, account, club, ...more });
    return { app, db, guest, newSecret, claim };
  }

  test("makes one account and club, however many links race, and none after it expires", async () => {
    const { app, db, guest, newSecret, claim } = await start();
    const expired = await newSecret();
    await db
      .updateTable("account_links")
      .set({ expires_at: new Date(0) })
      .execute();
    expect(outcomeOf(await claim(expired))).toBe("404 dead-link");

    const [one, two, spare] = [await newSecret(), await newSecret(), await newSecret()];
    const replies = await Promise.all([one, one, two].map((secret) => claim(secret)));
    const winners = replies.filter((reply) => reply.statusCode === 204);
    expect(winners).toHaveLength(1);
    expect((await sessionFrom(app, winners[0]).get("/api/me")).json()).toMatchObject({
      account: { username: "olive", name: "Olive" },
      clubs: [{ ...club, role: "owner", visibility: "private" }],
    });
    expect(outcomeOf(await guest.post("/api/links/owner/preview", { secret: spare }))).toBe(
      "404 dead-link",
    );
    expect(await makeOwnerLink(db)).toBeNull();
  });

  test("claims what an import made, and outlives a refused try", async () => {
    const { app, db, guest, newSecret, claim } = await start();
    const imported = await chooseOrMakeClub(db);
    const player = await findOrCreatePlayer(db, imported.id, "阿狸");
    const script = callerOf(
      app,
      { authorization: `Bearer ${await makeOwnerToken(db, imported.id)}` },
      "moon",
    );
    await createDemoClub(db, (await script.get("/api/me")).json().account.id, { name: "Demo" });

    const secret = await newSecret();
    const preview = await guest.post("/api/links/owner/preview", { secret });
    expect(preview.json().club.slug).toBe("club");
    const refused = await claim(secret, { club: { ...club, slug: "demo" } });
    expect(refused.json().error).toMatchObject({ code: "slug-taken", path: "club.slug" });
    expect(outcomeOf(await guest.post("/api/session", account))).toBe("401 wrong-credentials");

    const owner = sessionFrom(app, await claim(secret), "moon");
    expect((await owner.get("/api/me")).json().clubs.map(({ slug }) => slug)).toEqual([
      "moon",
      "demo",
    ]);
    expect((await script.get("/players")).json().players).toEqual([player]);
  });
});
