function isOn({ hostname }: URL, ...sites: string[]): boolean {
  return sites.some((site) => hostname === site || hostname.endsWith(`.${site}`));
}

/** Any other site gets the standard media fragment, which a browser honours for a plain file. */
export function addressAt(address: string, seconds: number): string {
  const url = new URL(address);
  if (isOn(url, "bilibili.com", "b23.tv")) {
    // The app's share links carry a position of their own.
    url.searchParams.delete("start_progress");
    // With 0, the player would resume wherever this viewer last stopped.
    url.searchParams.set("t", String(Math.max(seconds, 1)));
  } else if (isOn(url, "youtube.com", "youtu.be")) {
    url.searchParams.set("t", `${seconds}s`);
  } else if (url.hash === "" || url.hash.startsWith("#t=")) {
    url.hash = `t=${seconds}`;
  }
  return url.href;
}

/** An app's share button copies the title together with the link. */
export function linkIn(pasted: string): string {
  return /https?:\/\/[^\s，。】]+/i.exec(pasted)?.[0] ?? pasted;
}

/** Such as `1:05` or `1:02:05`. */
export function makeClock(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3_600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, "0");
  const leading = hours > 0 ? `${hours}:${padded(minutes)}` : minutes;
  return `${leading}:${padded(seconds % 60)}`;
}

/** A phone's number pad has no colon, so a full stop or a space does as well. */
export function parseClock(typed: string): number | null {
  const clock = typed.normalize("NFKC").trim();
  if (!/^\d{1,5}([:. ][0-5]?\d){0,2}$/.test(clock)) return null;
  return clock.split(/[:. ]/).reduce((total, part) => total * 60 + Number(part), 0);
}
