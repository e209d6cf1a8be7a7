import type { FastifyRequest } from "fastify";
import { refusal } from "../engine/refusal.ts";
import { Rejection } from "../errors/rejection.ts";
import { accountOf } from "./access.ts";
import type { App } from "./api.ts";

/** In bytes, of the files that are arriving or waiting to be read. */
export const uploadLimits = { onServer: 128 * 2 ** 20, ofAccount: 48 * 2 ** 20 };

const busy = refusal(
  "imports-busy",
  "Too many files are being uploaded at once. Please try again in a minute.",
  "同时上传的文件太多，请稍后再试。",
);

function sizeOf({ headers, routeOptions: { bodyLimit } }: FastifyRequest): number {
  return Math.min(Number(headers["content-length"] ?? bodyLimit), bodyLimit);
}

/** Refuses a file before it is read, since each is held whole until it is answered. */
function limitUploads(app: App): void {
  const held = new Set<FastifyRequest>();
  const fits = (requests: FastifyRequest[], most: number): boolean => {
    return requests.reduce((sum, each) => sum + sizeOf(each), 0) <= most;
  };
  app.addHook("preParsing", async (request) => {
    const all = [...held, request];
    const own = all.filter((each) => accountOf(each).id === accountOf(request).id);
    if (!fits(all, uploadLimits.onServer) || !fits(own, uploadLimits.ofAccount)) {
      throw new Rejection("too-many", busy);
    }
    // A sender who left while being looked up gets no answer, and so would never be let go.
    if (!request.raw.destroyed) held.add(request);
  });
  app.addHook("onSend", async (request) => void held.delete(request));
}

/** For a plugin of its own, whose bodies then stay as bytes, whatever type they claim. */
export function takeFiles(app: App): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
  limitUploads(app);
}

export function bytesOf({ body }: FastifyRequest): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}
