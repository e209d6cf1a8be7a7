import type { Page } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { makeOwnerLink } from "../../../services/clubs/owner-link.ts";
import { emptyApp, password } from "../../support/app.ts";
import { browserFor, sidewaysOverflow, testSite } from "../../support/browser.ts";

const site = await testSite();
afterAll(site.close);

const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).last().click();
const fill = (page: Page, label: string, words: string) =>
  page.getByLabel(label, { exact: true }).fill(words);
const shownLink = (page: Page) => page.getByLabel("Link", { exact: true }).inputValue();

test("the one-time link makes an owner, whose invitation brings in a judge on a phone", async () => {
  const { app, db, close } = await emptyApp();
  const { open, ...browser } = await browserFor(app);
  onTestFinished(() => browser.close().finally(close));
  const ownerLink = (await makeOwnerLink(db)) ?? "";

  const owner = await open(ownerLink);
  await fill(owner, "Username", "olive");
  await fill(owner, "Password", "short");
  await fill(owner, "Club name", "月下狼人杀");
  await fill(owner, "Short address", "moon");
  await press(owner, "Get started");
  await owner.getByText("A password needs at least 8 characters.").waitFor();
  await fill(owner, "Password", password);
  await press(owner, "Get started");
  await owner.waitForURL("**/c/moon");

  await owner.getByRole("link", { name: "Settings" }).click();
  await press(owner, "Invite");
  await owner.getByRole("radio", { name: "Judge" }).check();
  await press(owner, "Make the link");
  const invitation = await shownLink(owner);
  await press(owner, "Copy");
  await owner.getByRole("button", { name: "Copied" }).waitFor();
  await press(owner, "Close");
  await owner.getByLabel("Club name").clear();
  await owner.keyboard.press("ControlOrMeta+V");
  expect(await owner.getByLabel("Club name").inputValue()).toBe(invitation.slice(0, 40));

  const judge = await open(`${invitation}?from=chat`, { device: "phone", language: "zh" });
  await judge.getByRole("heading", { name: "加入“月下狼人杀”" }).waitFor();
  await fill(judge, "用户名", "小鹿");
  await fill(judge, "密码", password);
  await press(judge, "加入");
  await judge.getByRole("navigation").getByRole("link", { name: "开一局" }).waitFor();
  await press(judge, "更多");
  await judge.getByRole("link", { name: "设置" }).click();
  await judge.getByText("小鹿（我）").waitFor();
  expect(await sidewaysOverflow(judge)).toBe(0);

  for (const used of [ownerLink, invitation]) {
    const late = await open(used);
    await late.getByRole("heading", { name: "This link no longer works" }).waitFor();
  }
});

test("signing in leads back to the page that asked for it, and signing out shuts it again", async () => {
  const page = await site.open("/c/moon/settings", { device: "phone" });
  await page.getByRole("main").getByRole("link", { name: "Sign in" }).click();
  await fill(page, "Username", "Moon-Member ");
  await fill(page, "Password", "not the password");
  await press(page, "Sign in");
  await page.getByText("The username or the password is wrong.").waitFor();
  await fill(page, "Password", password);
  await press(page, "Sign in");
  await page.getByText("Member (you)").waitFor();
  expect(await page.getByRole("button", { name: "Invite" }).count()).toBe(0);

  await page.goto("/");
  await page.waitForURL("**/c/moon");
  await page.getByRole("link", { name: "My account" }).click();
  await press(page, "Sign out");
  await page.getByText("Just installed Fupan?").waitFor();
  await page.goto("/c/moon/settings");
  await page.getByText("There is no such club, or it is private.").waitFor();
});

test("an owner links a judge to a player, and gives them a link for a forgotten password", async () => {
  const owner = await site.open("/c/moon/settings", { as: site.owner });
  await press(owner, "Manage Judge");
  await press(owner, "Keyholder");
  await owner.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await owner.getByText("moon-judge · plays as Keyholder").waitFor();
  await press(owner, "Manage Judge");
  await press(owner, "Reset password");

  const judge = await site.open(await shownLink(owner));
  await fill(judge, "New password", "a better one");
  await press(judge, "Save and sign in");
  await judge.waitForURL("**/c/moon");
  const reply = await site.stranger.post("/api/session", {
    username: "moon-judge",
    password: "a better one",
  });
  expect(reply.statusCode).toBe(200);
});
