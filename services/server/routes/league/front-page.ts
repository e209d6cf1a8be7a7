import type { Db } from "../../../../db/connection.ts";
import { frontPageOf } from "../../../league/front-page/front-page.ts";
import { frontPageSchema } from "../../../league/front-page/replies.ts";
import { type App, clubParams, clubPath } from "../../api.ts";

export function frontPageRoutes(app: App, db: Db): void {
  app.get(
    `${clubPath}/front-page`,
    {
      config: { access: "reader" },
      schema: {
        summary: "What is being played, the latest results with their MVPs, and who leads",
        params: clubParams,
        response: { 200: frontPageSchema },
      },
    },
    ({ access }) => frontPageOf(db, access.club.id, access.playerId),
  );
}
