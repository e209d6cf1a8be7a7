import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { decideAwards } from "../../../league/awards/decide.ts";
import { matchAwardsSchema } from "../../../league/awards/replies.ts";
import { decisionSchema } from "../../../league/awards/requests.ts";
import { matchAwardsOf } from "../../../league/awards/sheet.ts";
import { setStandIn } from "../../../league/points/stand-in.ts";
import { readMatchInSeason } from "../../../league/seasons/match-in-season.ts";
import { accountOf } from "../../access.ts";
import { type App, clubParams, clubPath, noContent } from "../../api.ts";

const path = `${clubPath}/matches/:match/awards`;
const params = clubParams.extend({ match: idSchema });

export function awardRoutes(app: App, db: Db): void {
  app.get(
    path,
    {
      config: { access: "reader" },
      schema: {
        summary: "A finished match's merits, its awards, and who is proposed for each",
        params,
        response: { 200: matchAwardsSchema },
      },
    },
    ({ access, params }) => matchAwardsOf(db, access.club.id, params.match),
  );

  app.put(
    path,
    {
      config: { access: "judge" },
      schema: {
        summary: "Decide a match's awards and, if it is in a season, confirm it",
        params,
        body: decisionSchema,
        response: noContent,
      },
    },
    async (request) => {
      const { access, params, body } = request;
      await decideAwards(db, access.club.id, params.match, body, accountOf(request).id);
    },
  );

  app.put(
    `${clubPath}/matches/:match/seats/:seat/stand-in`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Say whether a seat was an organiser's stand-in, who earns half",
        params: params.extend({ seat: z.coerce.number().int().min(1).max(99) }),
        body: z.strictObject({ standIn: z.boolean() }),
        response: noContent,
      },
    },
    async ({ access, params, body }) => {
      const match = await readMatchInSeason(db, access.club.id, params.match);
      await setStandIn(db, match, params.seat, body.standIn);
    },
  );
}
