import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { openDatabase } from "../../db/connection.ts";
import { databaseAt, findServer, onServer } from "./database-server.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** Where test files make their databases, or null for the embedded one. */
    postgresUrl: string | null;
    /** What new databases are copied from: one on that server, and a folder that starts empty. */
    templates: { name: string; folder: string };
  }
}

/** Vitest's global setup: one server for the whole run. */
export default async function setUp(project: TestProject) {
  const { url, description, stop } = await findServer();
  console.log(`Tests use ${description}.`);
  const name = `fupan_template_${randomBytes(8).toString("hex")}`;
  const folder = await mkdtemp(join(tmpdir(), "fupan-template-"));
  if (url) {
    await onServer(url, `create database ${name}`);
    await (await openDatabase({ url: databaseAt(url, name) })).close();
  }
  project.provide("postgresUrl", url);
  project.provide("templates", { name, folder });
  return async () => {
    if (url) await onServer(url, `drop database ${name} with (force)`);
    await rm(folder, { recursive: true });
    await stop?.();
  };
}
