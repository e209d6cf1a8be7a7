import { readFile } from "node:fs/promises";
import { join } from "node:path";
import compress from "@fastify/compress";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";
import { isApiPath } from "./api.ts";
import { builtPagesFolder, fileFor, listFiles, policyFor } from "./page-files.ts";

const notBuilt =
  "页面尚未构建，请运行 npm run build。\nThe pages are not built: run npm run build.\n";
const notFoundPage = "404.html";

interface PagesOptions {
  readonly folder?: string;
}

/** Serves the pages of `web/`. They hold no club's data, so anyone may have them. */
export async function servePages(app: FastifyInstance, options: PagesOptions): Promise<void> {
  const { folder = builtPagesFolder() } = options;
  const files = listFiles(folder);
  await app.register(compress, { encodings: ["br", "gzip"], globalDecompression: false });
  if (files.size > 0) {
    await app.register(fastifyStatic, { root: folder, serve: false, preCompressed: true });
  }

  async function sendPage(reply: FastifyReply, file: string): Promise<FastifyReply> {
    const html = await readFile(join(folder, file), "utf8");
    return reply
      .code(file === notFoundPage ? 404 : 200)
      .header("content-security-policy", policyFor(html, reply.request.host))
      .header("cache-control", "no-cache")
      .type("text/html; charset=utf-8")
      .send(html);
  }

  app.get<{ Params: { "*": string } }>("/*", { schema: { hide: true } }, (request, reply) => {
    const path = request.params["*"];
    if (isApiPath(`/${path}`)) return reply.callNotFound();
    if (files.size === 0) return reply.code(503).type("text/plain; charset=utf-8").send(notBuilt);

    const file = fileFor(path, files) ?? notFoundPage;
    if (file.endsWith(".html")) return sendPage(reply, file);
    // These names change with their content; the others must be asked for again after an upgrade.
    // The icon's hash is in its query, and Chromium wants it at each change of address.
    const immutable = file.startsWith("_next/static/") || request.url.startsWith("/icon.svg?");
    return reply.sendFile(file, { immutable, maxAge: immutable ? "1y" : 0 });
  });
}
