import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { addFriday } from "../../coach/scene.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";
import { caption, openPanel } from "../../support/replay.ts";

// The club is public, so that only the study's own audience keeps a stranger out.
const site = await testSite({ visibility: "public" });
afterAll(site.close);
const match = await addFriday(site);

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const seat = (page: Page, number: number) => page.locator(`[data-seat="${number}"]`).innerText();
const words = "She cannot know that <b>1</b> is a wolf.";

async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).click();
}

test("a coach reviews from a seat, assumes, comments, branches, and shares a study with members alone", async () => {
  const coach = await site.open("/c/moon/moments", { as: site.judge });
  await coach.getByLabel("What happened").selectOption("Poison");
  await coach.getByRole("link", { name: /Round 2 · Poison.*阿杰/ }).click();
  await caption(coach).getByText("Night 2 · Witch awake").waitFor();
  await coach.getByRole("combobox", { name: "View" }).selectOption("10");
  expect(await seat(coach, 10)).toContain("Witch");
  expect(await seat(coach, 1)).not.toContain("Werewolf");

  const analysis = await openPanel(coach, "Analysis");
  await tap(coach, /^What could be known/);
  await analysis.getByText(/deals fit/).waitFor();
  await tap(coach, "Believe 9 (Seer)");
  await analysis.getByText(/deals are left/).waitFor();

  await tap(coach, "Comment");
  await coach.getByLabel("Your comment on this step").fill(words);
  await coach.getByRole("radio", { name: "Good" }).check();
  await openPanel(coach, "Ballots");
  await tap(coach, "Comment");
  await tap(coach, "Draw an arrow", "From seat 10", "To seat 1", "Save comment");
  await coach.getByRole("list", { name: "Comments on this step" }).getByText(words).waitFor();
  expect(await coach.locator('[data-drawn="10 1"]').count()).toBe(1);

  await tap(coach, /^Back to all analysis/, /^Video/);
  await coach.getByLabel("Link to the video").fill("Friday https://www.bilibili.com/video/BV1");
  await tap(coach, "Save link");
  await coach.getByLabel("This step's time in the video").fill("12:35");
  await tap(coach, "Pin this step");
  const video = coach.getByRole("link", { name: /^Open the video at 12:35/ });
  expect(await video.getAttribute("href")).toBe("https://www.bilibili.com/video/BV1?t=755");

  const record = (await site.judge.get(`/matches/${match}`)).body;
  await coach.getByRole("link", { name: /^What if/ }).click();
  await tap(coach, "To the end");
  await coach.getByRole("heading", { name: /In this branch: / }).waitFor();
  expect((await site.judge.get(`/matches/${match}`)).body).toBe(record);

  await coach.goto(`/c/moon/matches/${match}`);
  await coach.getByRole("link", { name: /^1 comment/ }).click();
  await coach.getByText(words).waitFor();
  await tap(coach, "Add to study");
  await coach.getByLabel("Name of the study").fill("Poison");
  await coach.getByLabel("Set it as a puzzle").check();
  await coach.keyboard.press("Escape");
  await tap(coach, "Add to study");
  await tap(coach, "Add");
  await coach.getByRole("link", { name: "Open the study" }).click();
  await coach.getByRole("heading", { name: "Poison", exact: true }).waitFor();
  await tap(coach, "Share");
  await coach.getByLabel("Who can see it").selectOption("Club members");
  await coach.getByText("The club's members can open it").waitFor();
  const link = await coach.getByRole("dialog").getByRole("textbox").inputValue();

  const stranger = await site.open(link);
  await stranger.getByText("There is no such study, or it is not shared with you.").waitFor();

  const pupil = await site.open(link, { as: site.member, device: "phone", language: "zh" });
  await pupil.getByText("你是10号。今晚你怎么做？").waitFor();
  expect(await seat(pupil, 10)).toContain("女巫");
  expect(await seat(pupil, 1)).not.toContain("狼人");
  await pupil.getByRole("radio", { name: "毒药 1号" }).check();
  await tap(pupil, "就这样，看真相");
  await pupil.getByText("答对了。").waitFor();
  await pupil.getByText(words).waitFor();
  expect(await seat(pupil, 1)).toContain("狼人");
  expect(await sidewaysOverflow(pupil)).toBe(0);

  await coach.reload();
  await coach.getByText("1 answer so far").click();
  await coach.getByText(/Poison 1 1\/1 · Member/).waitFor();

  await tap(coach, "Edit chapter");
  await coach.getByLabel("Chapter title").fill("Unsaved");
  await coach.reload();
  expect(await coach.getByLabel("Chapter title").inputValue()).toBe("Unsaved");
  await tap(coach, "Cancel", "Edit chapter");
  expect(await coach.getByLabel("Chapter title").inputValue()).toBe("");
});
