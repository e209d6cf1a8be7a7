import { afterAll, describe, expect, test } from "vitest";
import { hashPassword, isPassword } from "../../services/clubs/passwords.ts";
import { daysFromNow, hashOf } from "../../services/clubs/secrets.ts";
import { rateLimits } from "../../services/server/rate-limits.ts";
import { callerOf, outcomeOf, password, sessionFrom, testApp } from "../support/app.ts";

const moon = await testApp({ trustProxy: "127.0.0.1" });
const { app, db } = moon;
afterAll(moon.close);

function signIn(username: string | null, typed = password, address = "192.0.2.1") {
  const headers = { "x-forwarded-for": address };
  return moon.stranger.post("/api/session", { username, password: typed }, headers);
}

const accountOf = async (caller) => (await caller.get("/api/me")).json().account;

test("a password is salted and slow to hash, and reads the same from a full-width keyboard", async () => {
  const [one, other] = [await hashPassword("wolf1234"), await hashPassword("wolf1234")];
  expect(one).toMatch(/^scrypt\$32768\$8\$3\$/);
  expect(one).not.toBe(other);
  expect(await isPassword("ｗｏｌｆ１２３４", one)).toBe(true);
  expect(await isPassword("Wolf1234", one)).toBe(false);
});

describe("a session", () => {
  test("starts with a cookie that works over plain HTTP, and ends on the server", async () => {
    const reply = await signIn(" MOON-Judge");
    expect(reply.headers["set-cookie"]?.toString()).toMatch(/HttpOnly; SameSite=Lax$/);
    const device = sessionFrom(app, reply);
    expect(await accountOf(device)).toEqual(moon.judge.account);
    await device.delete("/api/session");
    expect(await accountOf(device)).toBeNull();
    expect(await accountOf(moon.judge)).toEqual(moon.judge.account);
  });

  test("has a Secure cookie behind HTTPS", async () => {
    const proxy = callerOf(app, { "x-forwarded-proto": "https" });
    const reply = await proxy.post("/api/session", { username: "moon-judge", password });
    expect(reply.cookies.at(-1)).toMatchObject({ secure: true, httpOnly: true });
  });

  test("is renewed by use, and runs out without it", async () => {
    const member = await moon.addMember("member", "Sleeper");
    const endIn = (days: number) =>
      db
        .updateTable("sessions")
        .set({ expires_at: daysFromNow(days) })
        .where("hash", "=", hashOf(member.cookie.value))
        .execute();
    await endIn(1);
    expect((await member.get("/api/me")).cookies).toMatchObject([member.cookie]);
    expect((await member.get("/api/me")).cookies).toEqual([]);
    await endIn(-1);
    expect(await accountOf(member)).toBeNull();
  });
});

test("an unknown username gets the same answer as a wrong password", async () => {
  const wrong = await signIn("moon-owner", "not the password");
  expect(outcomeOf(wrong)).toBe("401 wrong-credentials");
  expect((await signIn("nobody")).body).toBe(wrong.body);
});

test("a new password needs the old one, and signs the other devices out", async () => {
  const phone = await moon.addMember("member", "Changer");
  const laptop = sessionFrom(app, await signIn("moon-changer"));
  const change = (current: string, next: string) =>
    phone.put("/api/me/password", { current, password: next });
  expect(outcomeOf(await change("a guess", "brand new one"))).toBe("403 wrong-password");
  expect(outcomeOf(await change(password, "short"))).toBe("400 short-password");

  const renewed = sessionFrom(app, await change(password, "brand new one"));
  expect(await accountOf(renewed)).toEqual(phone.account);
  expect(await accountOf(laptop)).toBeNull();
  expect(outcomeOf(await signIn("moon-changer"))).toBe("401 wrong-credentials");
  expect(outcomeOf(await signIn("moon-changer", "brand new one"))).toBe("200");
});

describe("wrong passwords", () => {
  const { max } = rateLimits.failuresByAccountAndAddress;
  const times = (count: number, attempt) =>
    Promise.all(Array.from({ length: count }, (_, index) => attempt(index).then(outcomeOf)));

  test("shut out one address from one account, even when sent all at once", async () => {
    await moon.addMember("member", "Target");
    const outcomes = await times(max + 5, (index) =>
      signIn(index % 2 ? "moon-target" : "MOON-TARGET", "guess"),
    );
    expect(outcomes.filter((outcome) => outcome === "401 wrong-credentials")).toHaveLength(max);
    const refused = await signIn("moon-target");
    expect(outcomeOf(refused)).toBe("429 too-many-tries");
    expect(Number(refused.headers["retry-after"])).toBeGreaterThan(0);
    expect(outcomeOf(await signIn("moon-member"))).toBe("200");
    expect(outcomeOf(await signIn("moon-target", password, "192.0.2.2"))).toBe("200");
  });

  test("from many addresses shut the account, but not its open sessions", async () => {
    const member = await moon.addMember("member", "Famous");
    await times(rateLimits.failuresByAccount.max, (index) =>
      signIn("moon-famous", "guess", `198.51.100.${index}`),
    );
    expect(outcomeOf(await signIn("moon-famous"))).toBe("429 too-many-tries");
    expect(outcomeOf(await member.get(""))).toBe("200");
  });

  test("count at the change of password too", async () => {
    const member = await moon.addMember("member", "Borrowed");
    const change = (current: string) => member.put("/api/me/password", { current, password });
    await times(max, () => change("guess"));
    expect(outcomeOf(await change(password))).toBe("429 too-many-tries");
  });

  test("are all that counts", async () => {
    for (let round = 0; round <= max; round++) {
      expect(outcomeOf(await signIn("moon-member"))).toBe("200");
    }
  });
});
