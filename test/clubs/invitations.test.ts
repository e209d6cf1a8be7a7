import { afterAll, describe, expect, test } from "vitest";
import { invitationLimits } from "../../services/clubs/invitations.ts";
import { addClub, outcomeOf, password, secretOf, sessionFrom, testApp } from "../support/app.ts";
import { databaseKinds } from "../support/database.ts";

describe.each(databaseKinds)("an invitation, on %s", async (kind) => {
  const moon = await testApp({ kind });
  const { app, db } = moon;
  afterAll(moon.close);

  async function invite(body: object, owner = moon.owner) {
    const { id, path } = (await owner.post("/invitations", body)).json();
    const secret = secretOf(path);
    return {
      id,
      secret,
      signUp: (username: string) =>
        moon.stranger.post("/api/links/invitation", { secret, account: { username, password } }),
      accept: async (caller) => outcomeOf(await caller.post("/api/links/invitation", { secret })),
      listed: async () =>
        (await owner.get("/invitations")).json().invitations.find((each) => each.id === id),
    };
  }
  const roleOf = async (caller) => (await caller.get("/api/clubs/moon")).json().role;

  test.each(["owner", "judge", "member"])("makes one new %s", async (role) => {
    const invitation = await invite({ role });
    const preview = await moon.stranger.post("/api/links/invitation/preview", {
      secret: invitation.secret,
    });
    expect(preview.json()).toEqual({ club: { slug: "moon", name: "Club moon" }, role });
    expect(await roleOf(sessionFrom(app, await invitation.signUp(`新来的${role}`)))).toBe(role);
    expect(outcomeOf(await invitation.signUp("late"))).toBe("404 dead-link");
    expect(await invitation.listed()).toBeUndefined();
  });

  test("lets in no more than it has uses, though all come at once", async () => {
    const { judge, member, owner } = await addClub(app, db, "crowd");
    const invitation = await invite({ role: "member", maxUses: 2 });
    const outcomes = await Promise.all([judge, member, owner].map(invitation.accept));
    expect(outcomes.sort()).toEqual(["204", "204", "404 dead-link"]);
    const roles = await Promise.all([judge, member, owner].map(roleOf));
    expect(roles.filter(Boolean)).toHaveLength(2);
  });

  test("is not used up by a refused try, or by someone who has its rights", async () => {
    const invitation = await invite({ role: "judge" });
    const taken = await invitation.signUp("Moon-Owner");
    expect(taken.json().error).toMatchObject({ code: "username-taken", path: "account.username" });
    expect(await invitation.accept(moon.stranger)).toBe("401 account-needed");
    expect(await invitation.accept(moon.owner)).toBe("204");
    expect(await roleOf(moon.owner)).toBe("owner");
    expect(await invitation.listed()).toMatchObject({ uses: 0, maxUses: 1 });
  });

  test("raises a member, who stays the same player", async () => {
    const member = await moon.addMember("member", "Riser", moon.player.id);
    await (await invite({ role: "judge" })).accept(member);
    expect((await member.get("")).json()).toMatchObject({
      role: "judge",
      playerId: moon.player.id,
    });
  });

  test("ends when it is revoked or expires", async () => {
    const [revoked, expired] = [await invite({ role: "judge" }), await invite({ role: "judge" })];
    await moon.owner.delete(`/invitations/${revoked.id}`);
    await db
      .updateTable("invitations")
      .set({ expires_at: new Date(0) })
      .where("id", "=", expired.id)
      .execute();
    expect(await revoked.accept(moon.member)).toBe("404 dead-link");
    expect(await expired.accept(moon.member)).toBe("404 dead-link");
  });

  test("ends for good when its maker stops being an owner", async () => {
    const former = await moon.addMember("owner", "Former");
    const [theirs, ours] = [
      await invite({ role: "owner" }, former),
      await invite({ role: "owner" }),
    ];
    await moon.owner.patch(`/members/${former.account.id}`, { role: "member" });
    expect(await theirs.accept(former)).toBe("404 dead-link");
    expect(await ours.accept(former)).toBe("204");
    expect(await theirs.accept(moon.member)).toBe("404 dead-link");
  });

  test("is held to the limits on uses, days and number", async () => {
    const { owner } = moon.other;
    const make = (more = {}) => owner.post("/invitations", { role: "member", ...more });
    expect((await make({ maxUses: invitationLimits.uses + 1 })).json().error.path).toBe("maxUses");
    expect((await make({ days: invitationLimits.days + 1 })).json().error.path).toBe("days");
    for (let made = 0; made < invitationLimits.open; made++) await make();
    expect(outcomeOf(await make())).toBe("409 too-many-invitations");
  });
});
