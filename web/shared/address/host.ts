// Where the pages are hosted: here, on our server. A published site has `web/viewer/stand-ins/host.ts`.

/** Whether this is a published site, which has no server. Hide by it whatever needs one. */
export const isPublished: boolean = false;

/** A published site has only some of the pages. */
export function hasPage(_address: string): boolean {
  return true;
}

/** The path, query and hash that the address bar stands for. */
export function addressInBar(): string {
  return location.pathname + location.search + location.hash;
}

/** What to write in the address bar, or in a plain `<a>`, for one of our addresses. */
export function hrefOf(address: string): string {
  return address;
}

/** With an address after it, this is a link to pass on. */
export function siteRoot(): string {
  return location.origin;
}

/** When what the pages show was true. */
export function dataAsOf(): Date {
  return new Date();
}
