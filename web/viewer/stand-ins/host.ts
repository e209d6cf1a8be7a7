import { parseAddress } from "../../shared/address/address.ts";
import { clubPage, site } from "../site.ts";

// In place of `shared/address/host.ts`. A file host knows no paths of ours, so they go in the hash.

export const isPublished = true;

const pagesOf = new Map(Object.entries({ ...site.pages, seasons: [site.season] }));

/** A list here is always whole. */
const filters = ["player", "team", "role", "board", "winner"];

export function hasPage(address: string): boolean {
  const { pathname, searchParams } = new URL(address, "http://fupan.invalid");
  if (pathname === "/") return true;
  const { club, section, view } = parseAddress(pathname);
  if (club !== site.club || view || searchParams.has("tab")) return false;
  const id = pathname.split("/")[4];
  const ids = pagesOf.get(section);
  if (id) return ids?.includes(id) === true;
  if (section === "") return true;
  const isFiltered = [...searchParams.keys()].some((name) => filters.includes(name));
  return section !== "seasons" && ids !== undefined && !isFiltered;
}

export function addressInBar(): string {
  return /^#\/\w/.test(location.hash) ? location.hash.slice(1) : clubPage;
}

export function hrefOf(address: string): string {
  return `#${address}`;
}

export function siteRoot(): string {
  return `${location.origin}${location.pathname}#`;
}

export function dataAsOf(): Date {
  return new Date(site.publishedAt);
}
