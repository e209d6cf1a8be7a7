import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { nameSchema } from "../../../clubs/names.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { seasonLimits } from "../../../league/limits.ts";
import { carryOverSchema, entrantKindSchema } from "../../../league/seasons/replies.ts";
import { addStage, changeStage, removeStage, setEntrants } from "../../../league/seasons/stages.ts";
import { type App, noContent } from "../../api.ts";
import { openSeasonAt, seasonParams, seasonPath } from "./address.ts";
import { lotRoutes } from "./lots.ts";

const params = seasonParams.extend({ stage: idSchema });
const group = z.strictObject({ id: idSchema.optional(), name: nameSchema });
const plan = z.strictObject({
  name: nameSchema.nullable(),
  carries: z.boolean().describe("Whether it starts from the table of the stage before"),
  carryOver: carryOverSchema.nullable().optional().describe("带入积分. Left out, it stays."),
  unscored: z.boolean().optional().describe("Whether its matches count in no table"),
  advancing: z.int().min(1).max(1_000).nullable().describe("How many go on from each group"),
  groups: z.array(group).max(seasonLimits.groups).describe("One that is left out is removed"),
});
const entrant = z.strictObject({
  kind: entrantKindSchema,
  id: idSchema,
  groupId: idSchema.nullable(),
});

export function stageRoutes(app: App, db: Db): void {
  lotRoutes(app, db);

  app.post(
    `${seasonPath}/stages`,
    {
      config: { access: "judge" },
      schema: {
        summary: "The stage of this name, added last if there is none",
        params: seasonParams,
        body: z.strictObject({ name: nameSchema }),
        response: { 200: z.object({ id: z.uuid() }) },
      },
    },
    async (request) => ({
      id: await addStage(db, await openSeasonAt(db, request), request.body.name),
    }),
  );

  app.put(
    `${seasonPath}/stages/:stage`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Set a stage's name, groups, carrying of points and advancement",
        params,
        body: plan,
        response: noContent,
      },
    },
    async (request) => {
      await changeStage(db, await openSeasonAt(db, request), request.params.stage, request.body);
    },
  );

  app.delete(
    `${seasonPath}/stages/:stage`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Remove a stage that has no match and no penalty",
        params,
        response: noContent,
      },
    },
    async (request) => removeStage(db, await openSeasonAt(db, request), request.params.stage),
  );

  app.put(
    `${seasonPath}/stages/:stage/entrants`,
    {
      config: { access: "judge" },
      schema: {
        summary: "Say who is in a stage, and in which group",
        params,
        body: z.strictObject({ entrants: z.array(entrant).max(2_000) }),
        response: noContent,
      },
    },
    async (request) => {
      const { access, params, body } = request;
      await setEntrants(
        db,
        access.club.id,
        await openSeasonAt(db, request),
        params.stage,
        body.entrants,
      );
    },
  );
}
