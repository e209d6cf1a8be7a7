import { writeStored } from "../storage.ts";

/** Runs before the first paint, so that a dark room gets no white flash. */
export const themeScript = `
let theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
try { theme = localStorage.getItem("fupan.theme") || theme; } catch {}
document.documentElement.dataset.theme = theme;
`;

export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  writeStored("theme", dataset.theme);
}
