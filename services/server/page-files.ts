import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** `web/out`, whether this file runs from source or from one level down, in `dist/`. */
export function builtPagesFolder(): string {
  const above = import.meta.url.endsWith(".ts") ? "../.." : "../../..";
  return fileURLToPath(new URL(`${above}/web/out`, import.meta.url));
}

/** Every file in the folder, by its path in an address. No other file is ever served. */
export function listFiles(folder: string): Set<string> {
  if (!existsSync(folder)) return new Set();
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
  return new Set(paths.map((path) => path.replaceAll(sep, "/")));
}

/**
 * The export has one page, `_`, for every club, match and player. Beside each page lie the payloads
 * that Next fetches to go there without a reload: `PAGE.txt` and `PAGE/__next.*.txt`.
 */
function withPlaceholders(path: string): string {
  return path
    .replace(/^c\/[^/.]+/, "c/_")
    .replace(/^(c\/_\/(?:days|matches|players|seasons|studies|teams))\/(?!__next\.)[^/.]+/, "$1/_");
}

export function fileFor(path: string, files: ReadonlySet<string>): string | undefined {
  const name = withPlaceholders(path.replace(/\/$/, "")) || "index";
  return [name, `${name}.html`].find((candidate) => files.has(candidate));
}

/** Scripts run only from our own files, or if they are the very ones built into this page. */
export function policyFor(html: string, host: string): string {
  const inline = [...html.matchAll(/<script(?![^>]*\ssrc=)[^>]*>(.*?)<\/script>/gs)];
  const hashes = inline.map(([, script = ""]) => {
    return `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  });
  // Older iPhones do not count a socket to the same host as 'self'.
  const sockets = /^[\w.-]+(:\d+)?$/.test(host) ? ` ws://${host} wss://${host}` : "";
  return [
    "default-src 'self'",
    `script-src 'self' ${hashes.join(" ")}`,
    `connect-src 'self'${sockets}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join("; ");
}
