import { expect, onTestFinished, test } from "vitest";
import { chooseClub, chooseOrMakeClub, ownerOf } from "../../services/clubs/choose-club.ts";
import { createClub, createDemoClub } from "../../services/clubs/clubs.ts";
import { recoveryLink } from "../../services/clubs/recovery.ts";
import { freshDatabase } from "../support/database.ts";

test("the command line makes one first club, and needs --club only among several real ones", async () => {
  const { db, close } = await freshDatabase();
  onTestFinished(close);
  await expect(chooseClub(db)).rejects.toThrow("There is no club yet");

  const [club, same] = await Promise.all([chooseOrMakeClub(db), chooseOrMakeClub(db)]);
  expect(same).toEqual(club);
  expect(await recoveryLink(db, {})).toMatchObject({
    username: null,
    path: expect.stringMatching(/^\/claim#/),
  });

  const owner = await ownerOf(db, club.id);
  await createDemoClub(db, owner.id, { name: "Demo" });
  expect(await chooseClub(db)).toEqual(club);

  const moon = await createClub(db, owner.id, { slug: "moon", name: "Moon" });
  await expect(chooseClub(db)).rejects.toThrow("Choose one with --club: club, demo, moon.");
  await expect(chooseOrMakeClub(db, "mon")).rejects.toThrow('There is no club "mon"');
  expect(await chooseClub(db, "moon")).toEqual(moon);
});
