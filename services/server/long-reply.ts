import compress, { type FastifyCompressOptions } from "@fastify/compress";
import type { FastifyReply } from "fastify";
import type { App, SchemaTypes } from "./api.ts";

/** A long match's log is a megabyte, which a club's Wi-Fi would feel. Gzip leaves a fifteenth. */
const gzip: FastifyCompressOptions = {
  encodings: ["gzip"],
  threshold: 100_000,
  globalDecompression: false,
};

/** Adds routes whose long replies are compressed. */
export async function withGzip(app: App, addRoutes: (scope: App) => void): Promise<void> {
  await app.register(async (scope) => {
    await scope.register(compress, gzip);
    addRoutes(scope.withTypeProvider<SchemaTypes>());
  });
}

export function sendJson(reply: FastifyReply, written: Uint8Array): FastifyReply {
  return reply.type("application/json; charset=utf-8").send(written);
}
