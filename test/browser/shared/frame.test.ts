import { afterAll, expect, test } from "vitest";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";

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

test.each(["zh", "en"] as const)("the navigation fits any width in %s", async (language) => {
  const page = await site.open("/c/moon/settings", { as: site.owner, language });
  const navigation = page.getByRole("banner").getByRole("navigation");
  const more = navigation.getByRole("button");
  await navigation.waitFor();
  for (const width of [360, 720, 960, 1200]) {
    await page.setViewportSize({ width, height: 700 });
    const widths = await navigation
      .locator("> :visible")
      .evaluateAll((items) => items.map((item) => item.offsetWidth));
    // Five sections and "More", or all eleven.
    expect(widths).toHaveLength((await more.isVisible()) ? 6 : 11);
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(44);
    expect(await sidewaysOverflow(page)).toBe(0);
    const club = page.getByRole("banner").locator("> a").last();
    expect(await club.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  }
});
