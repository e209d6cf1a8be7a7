import type { Page } from "playwright-core";

/** Waits until the replay shows this step. */
export function atStep(page: Page, step: number) {
  return page.locator(`[data-step="${step}"]`).waitFor();
}

/** The words of the current step. */
export function caption(page: Page) {
  return page.getByRole("region", { name: /^(This step|当前这一步)$/ });
}

/** Those on the table, such as `knife 1 5`. */
export function arrows(page: Page): Promise<string[]> {
  return page.locator("[data-arrow]").evaluateAll((all) => all.map((one) => one.dataset.arrow));
}

export async function openPanel(page: Page, name: string) {
  await page.getByRole("button", { name: new RegExp(`^${name}( \\d+)?$`) }).click();
  return page.getByRole("region", { name, exact: true });
}

/** A real finger, so that the browser's own scrolling has its say. */
export async function swipe(page: Page, across: number, down = 0) {
  const device = await page.context().newCDPSession(page);
  const at = (part: number) => [{ x: 195 + across * part, y: 300 + down * part }];
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const part of [0.25, 0.5, 0.75, 1]) {
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(part) });
  }
  // A finger that lifts while moving flings, and the browser spends the next tap on stopping that.
  await page.waitForTimeout(150);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** The script that the page has fetched, in kilobytes as they were sent. */
export async function scriptKilobytes(page: Page): Promise<number> {
  await page.waitForLoadState("networkidle");
  const sizes = await page.evaluate(() => {
    const scripts = performance
      .getEntriesByType("resource")
      .filter(({ name }) => /\.js\b/.test(name));
    return scripts.map((script) => script.encodedBodySize);
  });
  if (sizes.length === 0 || sizes.includes(0)) throw new Error("The scripts' sizes are not known.");
  return sizes.reduce((sum, size) => sum + size) / 1000;
}
