import { sql } from "kysely";
import { z } from "zod";
import type { Db } from "../../../db/connection.ts";
import { refusal } from "../../engine/refusal.ts";
import { Rejection } from "../../errors/rejection.ts";
import type { App } from "../api.ts";

const stopping = refusal("stopping", "This server is about to stop.", "这台服务器即将停止。");

/** `draining` is aborted once the server has been told to stop. */
export function healthRoutes(app: App, db: Db, draining?: AbortSignal): void {
  const config = { access: "anyone", healthCheck: true } as const;
  const response = { 200: z.object({ ok: z.literal(true) }) };

  async function health(): Promise<{ ok: true }> {
    await sql`select 1`.execute(db);
    return { ok: true };
  }

  app.get(
    "/healthz",
    { config, schema: { summary: "Whether the server and its database answer", response } },
    health,
  );
  app.get(
    "/readyz",
    { config, schema: { summary: "Whether a proxy should send this server requests", response } },
    () => {
      if (draining?.aborted) throw new Rejection("unavailable", stopping);
      return health();
    },
  );
}
