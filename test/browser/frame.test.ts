import { afterAll, expect, test } from "vitest";
import { testSite } from "../support/browser.ts";

const site = await testSite();
afterAll(site.close);

test("tests see the pages as a club's phone does, with no secure context", async () => {
  const page = await site.open("/nowhere");
  await page.getByRole("heading", { name: "There is no such page" }).waitFor();
  expect(await page.evaluate("isSecureContext")).toBe(false);
});

test("the language and the theme follow the browser until they are switched", async () => {
  const page = await site.open("/nowhere", { language: "zh", dark: true });
  await page.getByText("没有这个页面").waitFor();
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");

  await page.getByRole("button", { name: "切换深色或浅色" }).click();
  await page.getByRole("button", { name: "Switch to English" }).click();
  await page.reload();
  await page.locator("html[lang=en]").getByText("There is no such page").waitFor();
  expect(await page.locator("html").getAttribute("data-theme")).toBe("light");
});
