import { afterAll, describe, expect, test } from "vitest";
import { recoveryLink } from "../../services/clubs/recovery.ts";
import { outcomeOf, password, secretOf, sessionFrom, testApp } from "../support/app.ts";
import { databaseKinds } from "../support/database.ts";

describe.each(databaseKinds)("a reset link, on %s", async (kind) => {
  const moon = await testApp({ kind });
  const { app, db } = moon;
  afterAll(moon.close);

  const ask = (id: string, owner = moon.owner) => owner.post(`/members/${id}/reset-link`);
  const linkFor = async (member, owner?) => (await ask(member.account.id, owner)).json().path;
  const redeem = (path: string) =>
    moon.stranger.post("/api/links/reset", { secret: secretOf(path), password: "a new password" });
  const expectDead = async (path: string) =>
    expect(outcomeOf(await redeem(path))).toBe("404 dead-link");

  test("sets the password once, and signs the other devices out", async () => {
    const member = await moon.addMember("member", "Forgetful");
    const path = await linkFor(member);
    const replies = await Promise.all([redeem(path), redeem(path)]);
    expect(replies.map(outcomeOf).sort()).toEqual(["204", "404 dead-link"]);
    const device = sessionFrom(
      app,
      replies.find((reply) => reply.statusCode === 204),
    );
    expect((await device.get("/api/me")).json().account).toEqual(member.account);
    expect((await member.get("/api/me")).json().account).toBeNull();
    const old = await moon.stranger.post("/api/session", { username: "moon-forgetful", password });
    expect(outcomeOf(old)).toBe("401 wrong-credentials");
  });

  test("cannot open an account with rights in another club, whenever it got them", async () => {
    const member = await moon.addMember("member", "Traveller");
    const early = await linkFor(member);
    await member.post("/api/clubs", { slug: "away", name: "Away" });
    await expectDead(early);
    expect(outcomeOf(await ask(member.account.id))).toBe("403 shared-account");
    const { path } = await recoveryLink(db, { username: "Moon-Traveller" });
    expect(outcomeOf(await redeem(path))).toBe("204");
  });

  test("is no way round the current password for an owner's own session", async () => {
    expect(outcomeOf(await ask(moon.owner.account.id.toUpperCase()))).toBe("403 own-account");
  });

  test("ends with a newer link, a changed password, or time", async () => {
    const member = await moon.addMember("member", "Unsure");
    const [older, newer] = [await linkFor(member), await linkFor(member)];
    await expectDead(older);
    await member.put("/api/me/password", { current: password, password });
    await expectDead(newer);
    const late = await linkFor(member);
    await db
      .updateTable("account_links")
      .set({ expires_at: new Date(0) })
      .execute();
    await expectDead(late);
  });

  test("ends when the member leaves, or its maker stops being an owner", async () => {
    const [leaver, former] = [
      await moon.addMember("member", "Leaver"),
      await moon.addMember("owner", "Former"),
    ];
    const links = [await linkFor(leaver), await linkFor(moon.judge, former)];
    await leaver.delete("/membership");
    await moon.owner.patch(`/members/${former.account.id}`, { role: "judge" });
    for (const path of links) await expectDead(path);
  });

  test("does not pass for the first owner's link", async () => {
    const secret = secretOf(await linkFor(moon.member));
    const reply = await moon.stranger.post("/api/links/owner/preview", { secret });
    expect(outcomeOf(reply)).toBe("404 dead-link");
  });
});
