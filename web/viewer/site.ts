import type { SiteIndex } from "../../services/exchange/site/replies.ts";

/** `index.html` has read it, to find this script. */
export const site: SiteIndex = Reflect.get(window, "fupanSite");

export const clubPage = `/c/${site.club}`;
export const seasonPage = `${clubPage}/seasons/${site.season}`;

export const clubPath = `/api/clubs/${site.club}`;
export const seasonPath = `${clubPath}/seasons/${site.season}`;
