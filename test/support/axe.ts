import axe from "axe-core";
import type { Page } from "playwright-core";

/** Runs in the page. A change of theme can alter only the contrast. */
async function faultsInBothThemes(): Promise<string[]> {
  const faults = [];
  for (const theme of ["light", "dark"]) {
    document.documentElement.dataset.theme = theme;
    for (const motion of document.getAnimations()) {
      if (motion.effect.getComputedTiming().endTime !== Infinity) motion.finish();
    }
    const only = theme === "dark" ? { runOnly: ["color-contrast"] } : {};
    const { violations } = await window.axe.run({ resultTypes: ["violations"], ...only });
    for (const { id, nodes } of violations) {
      const [{ html, failureSummary }] = nodes;
      faults.push(`${theme}, ${id}, ${nodes.length} like ${html.slice(0, 160)} ${failureSummary}`);
    }
  }
  return faults;
}

/** What axe finds wrong with the page as it stands, in light and in dark. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  return page.evaluate(faultsInBothThemes);
}
