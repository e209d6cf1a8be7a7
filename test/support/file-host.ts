import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".webp": "image/webp",
};

/** Serves a folder and does nothing else. Like a careless host, it lets browsers keep every file. */
export async function hostFiles(folder: string) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const file = await readFile(join(folder, path)).catch(() => null);
    response.writeHead(file ? 200 : 404, {
      "content-type": types[extname(path)] ?? "application/octet-stream",
      "cache-control": "max-age=86400",
    });
    response.end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    close: () => server.close().closeAllConnections(),
  };
}
