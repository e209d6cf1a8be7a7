/** The side of the square in which an emblem is drawn. */
export const emblemSide = 512;

let loading: Promise<void> | undefined;

async function addSprite(): Promise<void> {
  const response = await fetch(new URL("./generated/emblems.svg", import.meta.url));
  if (!response.ok) throw new Error("The emblems did not come.");
  const holder = Object.assign(document.createElement("div"), { hidden: true });
  holder.innerHTML = await response.text();
  document.body.append(holder);
}

/**
 * Puts every emblem into the page. They are one file, so fetching it tells nobody's role. A page
 * works without them, and asks again when it next draws one.
 */
export function loadEmblems(): Promise<void> {
  loading ??= addSprite().catch(() => {
    loading = undefined;
  });
  return loading;
}
