import type { FastifyRequest } from "fastify";
import { refusal } from "../engine/refusal.ts";
import { Rejection } from "../errors/rejection.ts";

const crossSite = refusal(
  "cross-site",
  "This request came from a page of another site.",
  "这个请求来自别的网站，已被拒绝。",
);

function isCrossSite({ headers, host }: FastifyRequest): boolean {
  const site = headers["sec-fetch-site"];
  if (site) return site !== "same-origin" && site !== "none";
  // Over plain HTTP, browsers send only Origin. With neither, the caller is not a browser.
  if (headers.origin === undefined) return false;
  return !URL.canParse(headers.origin) || new URL(headers.origin).host !== host.toLowerCase();
}

/**
 * Keeps another site's page from writing, or opening a socket, with the visitor's cookie.
 * SameSite is not enough: to it, every port of the club's laptop is one site.
 */
export function refuseCrossSite(request: FastifyRequest): void {
  const onlyReads = ["GET", "HEAD"].includes(request.method) && !request.ws;
  if (!onlyReads && isCrossSite(request)) throw new Rejection("forbidden", crossSite);
}
