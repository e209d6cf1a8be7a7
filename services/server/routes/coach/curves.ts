import { type CurveSettings, Curves } from "../../../coach/curves/curves.ts";
import { curveReplySchema } from "../../../coach/curves/replies.ts";
import type { Matches } from "../../../matches/matches.ts";
import { noSuchMatch } from "../../../matches/refusals.ts";
import { holdsSeat } from "../../access.ts";
import type { App } from "../../api.ts";
import { mayOpenMatch } from "../../club-access.ts";
import { matchParams, matchPath } from "../matches/requests.ts";

export function curveRoutes(app: App, matches: Matches, settings?: CurveSettings): void {
  const curves = new Curves(matches.db, (err) => app.log.error({ err }, "curve failed"), settings);
  app.addHook("onClose", async () => curves.close());

  app.get(
    `${matchPath}/curve`,
    {
      config: { access: "reader-or-player-key", admits: holdsSeat },
      schema: {
        summary: "Each side's chance through a finished match, by bot play, and its errors",
        description: "It answers at once with what there is so far. Ask again until it is `done`.",
        params: matchParams,
        response: { 200: curveReplySchema },
      },
    },
    async ({ access, params }) => {
      const match = await matches.read({ clubId: access.club.id, id: params.match });
      if (!mayOpenMatch(access, match)) throw noSuchMatch();
      return curves.of(match);
    },
  );
}
