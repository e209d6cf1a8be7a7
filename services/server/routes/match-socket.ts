import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { readStates } from "../../../db/log/read.ts";
import type { Matches } from "../../matches/matches.ts";
import { Rejection } from "../../rejection.ts";
import type { Knock } from "../access.ts";
import type { App } from "../api.ts";
import { answerError } from "../errors.ts";
import { asJudge, asSpectator, closeCodes, follow, isScreenKey } from "../sockets/follow.ts";
import { hangUp } from "../sockets/line.ts";
import { judgeQuotas, Places, spectatorQuotas } from "../sockets/places.ts";
import { afterSchema, matchParams, matchPath } from "./match-requests.ts";

const query = z.object({
  as: z.enum(["spectator", "judge"]).default("spectator"),
  after: afterSchema.describe("How many feed items, or for the judge events, to leave out"),
  key: z.string().optional().describe("The screen key, in place of an account"),
});

/** A page cannot read the status of a refused handshake, and would try again for ever. */
function answerByClosing(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const hopeless =
    error instanceof Rejection && (error.kind === "missing" || error.path === "match");
  if (!hopeless || !request.ws || !request.raw.socket) {
    answerError(error, request, reply);
    return;
  }
  reply.hijack();
  request.server.websocketServer.handleUpgrade(
    request.raw,
    request.raw.socket,
    Buffer.alloc(0),
    (socket) => {
      socket.on("error", () => socket.terminate());
      hangUp(socket, closeCodes.noMatch);
    },
  );
}

export function matchSocket(app: App, matches: Matches): void {
  const places = new Places();

  async function admits({ club, key, params }: Knock): Promise<boolean> {
    const [match] = await readStates(matches.db, [params.match ?? ""]);
    return match?.clubId === club.id && isScreenKey(key, match.screenKey);
  }

  app.get(
    `${matchPath}/socket`,
    {
      websocket: true,
      config: { access: "reader", admits },
      errorHandler: answerByClosing,
      schema: {
        summary: "Follow a match as a spectator, or as its judge",
        description: "The server sends JSON messages and takes none. See docs/socket.md.",
        params: matchParams,
        querystring: query,
      },
    },
    (socket, request) => {
      const { visit, params, ip } = request;
      const { as, after } = request.query;
      // It may have closed while the caller was being looked up.
      if (socket.readyState !== socket.OPEN) return;
      const judge = as === "judge" && visit.role !== null && visit.account;
      if (as === "judge" && !judge) return hangUp(socket, closeCodes.notJudge);
      const leave = places.take(
        judge ? judgeQuotas(judge.id) : spectatorQuotas(`${visit.club.id} ${params.match}`, ip),
      );
      if (!leave) return hangUp(socket, closeCodes.tooMany);
      socket.on("close", leave);
      const viewpoint = judge ? asJudge(request, after, matches) : asSpectator(request, after);
      follow(socket, request, matches, { clubId: visit.club.id, id: params.match }, viewpoint);
    },
  );
}
