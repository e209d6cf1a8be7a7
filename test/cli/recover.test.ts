import { afterAll, expect, test } from "vitest";
import { openDatabase } from "../../db/connection.ts";
import { authenticate } from "../../services/clubs/accounts.ts";
import { createClub } from "../../services/clubs/clubs.ts";
import { redeemResetLink } from "../../services/clubs/reset-links.ts";
import { addAccount, secretOf } from "../support/app.ts";
import { fupan } from "../support/cli.ts";
import { migratedDatabase } from "../support/database.ts";

const { location, env, drop } = await migratedDatabase();
afterAll(drop);

async function withDb(work) {
  const { db, close } = await openDatabase(location);
  return work(db).finally(close);
}

const olive = await withDb(async (db) => {
  const account = await addAccount(db, "olive");
  await createClub(db, account.id, { slug: "moon", name: "Moon" });
  return account;
});

test("an owner who forgot even their username gets back in", async () => {
  const { stdout } = await fupan(
    ["recover", "--json", "--server", "http://192.168.1.5:3000/c/moon"],
    env,
  );
  const { username, url } = JSON.parse(stdout);
  expect(url).toMatch(/^http:\/\/192\.168\.1\.5:3000\/reset#/);
  await withDb(async (db) => {
    await redeemResetLink(db, secretOf(url), "a new password");
    expect(await authenticate(db, { username, password: "a new password" })).toEqual(olive);
  });
});

test("an unknown username is refused, and an address that is not one is a wrong call", async () => {
  expect(await fupan(["recover", "nobody"], env)).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("No account"),
  });
  expect(await fupan(["recover", "--server", "localhost:3000"], env)).toMatchObject({
    code: 2,
    stdout: "",
  });
});
