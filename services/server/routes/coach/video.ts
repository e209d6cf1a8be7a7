import { notOver } from "../../../coach/lessons/refusals.ts";
import { videoReplySchema } from "../../../coach/lessons/replies.ts";
import { videoDraft } from "../../../coach/lessons/schema.ts";
import { finishedMatch } from "../../../coach/lessons/steps.ts";
import { removeVideo, setVideo, videoOf } from "../../../coach/lessons/video.ts";
import type { Matches } from "../../../matches/matches.ts";
import { noSuchMatch } from "../../../matches/refusals.ts";
import { holdsSeat, senderOf } from "../../access.ts";
import { type App, noContent } from "../../api.ts";
import { mayOpenMatch } from "../../club-access.ts";
import { matchParams, matchPath } from "../matches/requests.ts";

const videoPath = `${matchPath}/video`;
const description = "For judges, and for whoever coaches a team.";

export function videoRoutes(app: App, matches: Matches): void {
  const { db } = matches;

  app.get(
    videoPath,
    {
      config: { access: "reader-or-player-key", admits: holdsSeat },
      schema: {
        summary: "The link to a finished match's video, with its anchors",
        params: matchParams,
        response: { 200: videoReplySchema },
      },
    },
    async ({ access, params }) => {
      const match = await matches.read({ clubId: access.club.id, id: params.match });
      if (!mayOpenMatch(access, match)) throw noSuchMatch();
      if (!match.over) throw notOver();
      return videoOf(db, match, access);
    },
  );

  app.put(
    videoPath,
    {
      config: { access: "member" },
      schema: {
        summary: "Link a finished match to its video",
        description,
        params: matchParams,
        body: videoDraft,
        response: { 200: videoReplySchema },
      },
    },
    async (request) => {
      const match = await finishedMatch(matches, request.access, request.params.match);
      await setVideo(db, match, senderOf(request), request.body);
      return videoOf(db, match, request.access);
    },
  );

  app.delete(
    videoPath,
    {
      config: { access: "member" },
      schema: {
        summary: "Remove the link to a match's video",
        description,
        params: matchParams,
        response: noContent,
      },
    },
    async (request) => {
      const match = await finishedMatch(matches, request.access, request.params.match);
      await removeVideo(db, match, senderOf(request));
    },
  );
}
