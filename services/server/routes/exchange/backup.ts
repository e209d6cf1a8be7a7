import { pipeline } from "node:stream";
import { createGzip } from "node:zlib";
import { z } from "zod";
import { dump } from "../../../../db/backup/dump.ts";
import type { Database } from "../../../../db/connection.ts";
import { refusal } from "../../../engine/refusal.ts";
import { Rejection } from "../../../errors/rejection.ts";
import { memberOf } from "../../access.ts";
import { type App, clubParams, clubPath } from "../../api.ts";

/** Each holds a connection to the database for as long as it is downloaded. */
const limits = { atOnce: 4, minutes: 30 };

const busy = refusal(
  "backups-busy",
  "Several backups are being downloaded. Please try again in a minute.",
  "正在下载的备份太多，请稍后再试。",
);

export function backupRoute(app: App, source: Pick<Database, "db" | "snapshot">): void {
  let underWay = 0;
  app.get(
    `${clubPath}/backup`,
    {
      config: { access: "owner" },
      schema: {
        summary: "The club as a file for fupan restore",
        description:
          "It has no running match, password or key, and no other member's private notes.",
        params: clubParams,
        response: { 200: z.unknown().describe("A backup: see docs/backups.md") },
      },
    },
    (request, reply) => {
      if (underWay >= limits.atOnce) throw new Rejection("too-many", busy);
      underWay++;
      const overdue = setTimeout(() => file.destroy(), limits.minutes * 60_000);
      const file = pipeline(dump(source, memberOf(request)), createGzip(), () => {
        underWay--;
        clearTimeout(overdue);
      });
      const name = `${request.access.club.slug}-${new Date().toISOString().slice(0, 10)}.fupan`;
      reply.header("content-disposition", `attachment; filename="${name}"`);
      return reply.type("application/octet-stream").send(file);
    },
  );
}
