import { afterAll, expect, test } from "vitest";
import { findOrCreatePlayer } from "../../../services/clubs/players/players.ts";
import { addPlayed } from "../../games/werewolf/support/season.ts";
import { contested } from "../../statistics/contested.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";

const site = await testSite();
afterAll(site.close);
for (const name of [...Array(6).fill("Dupe"), ...Array(4).fill("Doop")]) {
  await addPlayed(site.db, site, contested, { players: ["Wolf", null, null, null, name] });
}
const { id } = await findOrCreatePlayer(site.db, site.club.id, "Dupe");

test("two names become one player, who claims the page, finds a habit, and is erased", async () => {
  const path = `/c/moon/players/${id}`;
  const owner = await site.open(path, { as: site.owner });
  const press = (name: string) => owner.getByRole("button", { name, exact: true }).last().click();
  for (const name of ["More", "Merge a duplicate", "Doop", "Merge"]) await press(name);
  await owner.getByText("10 matches in all").waitFor();

  const member = await site.open(`${path}?view=ratings`, { as: site.member, device: "phone" });
  await member.getByText("· 10 matches").first().waitFor();
  await member.getByRole("button", { name: "That is me" }).click();
  await member.getByRole("dialog").getByRole("button", { name: "That is me" }).click();
  await member.getByText("Waiting for an owner").waitFor();
  await owner.goto("/c/moon/settings");
  await press("Approve");
  await owner.getByText(/moon-member · .*Dupe/).waitFor();

  await member.getByRole("radio", { name: "Rivals" }).click();
  await member.getByRole("link", { name: /^100% 10\/10/ }).click();
  await expect.poll(() => member.getByRole("dialog").getByRole("link").count()).toBe(10);
  await member.keyboard.press("Escape");
  await member.getByRole("radio", { name: "Strengths" }).click();
  const finding = member.getByRole("region", { name: "Sided with the real seer" });
  await finding.getByText("Weakness").waitFor();
  expect(await sidewaysOverflow(member)).toBe(0);
  await finding.getByRole("link", { name: "See the moments" }).click();
  await member.locator("a[href*='?at=']").first().click();
  await member.waitForURL(/\/matches\/.*step=[1-9]/);

  await owner.goto(path);
  for (const name of ["More", "Erase this person"]) await press(name);
  await owner.getByRole("dialog").getByRole("textbox").fill("Dupe");
  await press("Erase for good");
  await owner.getByRole("heading", { name: /^\*\*\*\d{4}$/, level: 1 }).waitFor();
  await owner.getByText("10 matches in all").waitFor();
});
