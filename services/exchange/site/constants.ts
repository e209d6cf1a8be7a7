import type { Language } from "../../engine/wording.ts";

// Where things are in a published site, for its writer and its viewer alike.

/** Holds all of the site but `index.html`. */
export const siteFolder = "fupan";

/** The file that stands for a `GET` of the API. A site has one club and one season, so names neither. */
export function fileOfReply(address: string): string {
  const { pathname, searchParams } = new URL(address, "http://fupan.invalid");
  const path = pathname
    .replace(/^\/api\/clubs\/[^/]+/, "/api/club")
    .replace(/^\/api\/club\/seasons\/[^/]+/, "/api/season")
    .replace(/^\/api\//, "");
  searchParams.sort();
  // One folder for a section, and not one for each of its ids.
  const flat = path.replace(/(\/[\da-f-]{36})\//, "$1-");
  const name = [flat, ...[...searchParams].flat()].join("-");
  return `${siteFolder}/data/${name.replace(/[^\w/-]/g, "-")}.json`;
}

export const picturesFolder = `${siteFolder}/pictures/`;

/** Of the whole season, or of one match day. */
export function calendarFile(language: Language, day = "season"): string {
  return `${siteFolder}/calendars/${day}-${language}.ics`;
}
