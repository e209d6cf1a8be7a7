import { z } from "zod";
import { nameSchema } from "../../../clubs/names.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { gameAmong } from "../../../games/server-game.ts";
import type { Matches } from "../../../matches/matches.ts";
import { savedBoardSchema, savedBoardsSchema } from "../../../matches/replies.ts";
import { boardLimit, deleteBoard, listBoards, saveBoard } from "../../../matches/saved-boards.ts";
import { type App, clubParams, clubPath, noContent } from "../../api.ts";

const boardsPath = `${clubPath}/boards`;

export function boardRoutes(app: App, { db, games }: Matches): void {
  const game = z.enum(games.map((playable) => playable.game.id));

  app.get(
    boardsPath,
    {
      config: { access: "member" },
      schema: {
        summary: "The club's saved boards, by name",
        params: clubParams,
        response: { 200: savedBoardsSchema },
      },
    },
    async ({ access }) => ({ boards: await listBoards(db, access.club.id) }),
  );

  app.post(
    boardsPath,
    {
      config: { access: "judge" },
      schema: {
        summary: "Save a board with its house rules, in place of any of the same name",
        description: `A club keeps up to ${boardLimit}.`,
        params: clubParams,
        body: z.strictObject({ game, name: nameSchema, setUp: savedBoardSchema.shape.setUp }),
        response: { 200: savedBoardSchema },
      },
    },
    ({ access, body }) => saveBoard(db, access.club.id, gameAmong(games, body.game), body),
  );

  app.delete(
    `${boardsPath}/:board`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Delete a saved board. Matches that were played on it stay as they are",
        params: clubParams.extend({ board: idSchema }),
        response: noContent,
      },
    },
    ({ access, params }) => deleteBoard(db, access.club.id, params.board),
  );
}
