import { sql } from "kysely";
import { z } from "zod";
import type { Db } from "../../../db/connection.ts";
import type { App } from "../api.ts";

export function healthRoutes(app: App, db: Db): void {
  app.get(
    "/healthz",
    {
      config: { access: "anyone" },
      schema: {
        summary: "Whether the server and its database answer",
        response: { 200: z.object({ ok: z.literal(true) }) },
      },
    },
    async () => {
      await sql`select 1`.execute(db);
      return { ok: true as const };
    },
  );
}
