import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { teamsOf } from "../../../coach/lessons/audience.ts";
import * as comments from "../../../coach/lessons/comments.ts";
import { commentSchema, ownTeamSchema } from "../../../coach/lessons/replies.ts";
import { commentDraft, newComment } from "../../../coach/lessons/schema.ts";
import { finishedMatch } from "../../../coach/lessons/steps.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import type { Match } from "../../../matches/match.ts";
import type { Matches } from "../../../matches/matches.ts";
import { senderOf } from "../../access.ts";
import { type App, clubParams, clubPath, noContent } from "../../api.ts";
import { matchParams, matchPath } from "../matches/requests.ts";

const commentsPath = `${matchPath}/comments`;
const commentParams = matchParams.extend({ comment: idSchema });
const config = { access: "member" } as const;

export function commentRoutes(app: App, matches: Matches): void {
  const { db } = matches;
  const matchOf = (request: FastifyRequest<{ Params: { match: string } }>): Promise<Match> => {
    return finishedMatch(matches, request.access, request.params.match);
  };

  app.get(
    `${clubPath}/membership/teams`,
    {
      config,
      schema: {
        summary: "The teams that the caller coaches or plays for, and so may share with",
        params: clubParams,
        response: { 200: z.object({ teams: z.array(ownTeamSchema) }) },
      },
    },
    async ({ access }) => ({ teams: await teamsOf(db, access) }),
  );

  app.get(
    commentsPath,
    {
      config,
      schema: {
        summary: "The comments on a finished match that the caller may read",
        params: matchParams,
        response: { 200: z.object({ comments: z.array(commentSchema) }) },
      },
    },
    async (request) => ({
      comments: await comments.commentsOn(db, await matchOf(request), senderOf(request)),
    }),
  );

  app.post(
    commentsPath,
    {
      config,
      schema: {
        summary: "Comment on a step of a finished match",
        params: matchParams,
        body: newComment,
        response: { 201: commentSchema },
      },
    },
    async (request) => {
      const match = await matchOf(request);
      return comments.addComment(db, match, senderOf(request), request.body);
    },
  );

  app.put(
    `${commentsPath}/:comment`,
    {
      config,
      schema: {
        summary: "Change one's own comment, or move it to another step",
        params: commentParams,
        body: commentDraft,
        response: { 200: commentSchema },
      },
    },
    async (request) => {
      const draft = { ...request.body, id: request.params.comment };
      return comments.editComment(db, await matchOf(request), senderOf(request), draft);
    },
  );

  app.delete(
    `${commentsPath}/:comment`,
    {
      config,
      schema: {
        summary: "Delete a comment, as its author or the club's owner",
        params: commentParams,
        response: noContent,
      },
    },
    async (request) => {
      const match = await matchOf(request);
      await comments.deleteComment(db, match, senderOf(request), request.params.comment);
    },
  );
}
