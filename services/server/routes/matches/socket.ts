import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { readStates } from "../../../../db/log/read.ts";
import type { Matches } from "../../../matches/matches.ts";
import type { KeyedRequest } from "../../access.ts";
import type { App } from "../../api.ts";
import { closeCodes, closeSocket } from "../../sockets/connection.ts";
import { asJudge, asSpectator, follow, isScreenKey } from "../../sockets/match-socket.ts";
import { judgeQuotas, type Quotas, spectatorQuotas } from "../../sockets/quotas.ts";
import { answerByClosing } from "../../sockets/refused.ts";
import { afterSchema, matchParams, matchPath } from "./requests.ts";

const query = z.object({
  as: z.enum(["spectator", "judge"]).default("spectator"),
  after: afterSchema.describe("How many feed items, or for the judge events, to leave out"),
  key: z.string().max(200).optional().describe("The screen key, in place of an account"),
});

export async function holdsScreenKey(
  db: Db,
  { access, key, params }: KeyedRequest,
): Promise<boolean> {
  const [match] = await readStates(db, [params.match ?? ""]);
  return match?.clubId === access.club.id && isScreenKey(key, match.screenKey);
}

export function matchSocketRoute(app: App, matches: Matches, quotas: Quotas): void {
  app.get(
    `${matchPath}/socket`,
    {
      websocket: true,
      config: { access: "reader", admits: (request) => holdsScreenKey(matches.db, request) },
      errorHandler: answerByClosing,
      schema: {
        summary: "Follow a match as a spectator, or as its judge",
        description: "The server sends JSON messages and takes none. See docs/dev/socket.md.",
        params: matchParams,
        querystring: query,
      },
    },
    (socket, request) => {
      const { access, params, ip } = request;
      const { as, after } = request.query;
      // It may have closed while the caller was being looked up.
      if (socket.readyState !== socket.OPEN) return;
      const judge = as === "judge" && access.role !== null && access.account;
      if (as === "judge" && !judge) return closeSocket(socket, closeCodes.forbidden);
      const match = `${access.club.id} ${params.match}`;
      if (!quotas.admit(socket, judge ? judgeQuotas(judge.id) : spectatorQuotas(match, ip))) return;
      const deliveryOf = judge ? asJudge(request, after, matches) : asSpectator(request, after);
      follow(socket, request, matches, { clubId: access.club.id, id: params.match }, deliveryOf);
    },
  );
}
