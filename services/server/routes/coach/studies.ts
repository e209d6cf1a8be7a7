import type { Db } from "../../../../db/connection.ts";
import { readStudy } from "../../../coach/lessons/read-study.ts";
import { studyListSchema, studySchema } from "../../../coach/lessons/replies.ts";
import { newStudy, studyDraft, studyQuery } from "../../../coach/lessons/schema.ts";
import { addStudy, deleteStudy, editStudy, listStudies } from "../../../coach/lessons/studies.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { senderOf } from "../../access.ts";
import { type App, clubParams, clubPath, noContent } from "../../api.ts";

const studiesPath = `${clubPath}/studies`;
export const studyPath = `${studiesPath}/:study`;
export const studyParams = clubParams.extend({ study: idSchema });

export function studyRoutes(app: App, db: Db): void {
  app.get(
    studiesPath,
    {
      config: { access: "reader" },
      schema: {
        summary: "The studies that the caller may open, the one changed last first",
        params: clubParams,
        querystring: studyQuery,
        response: { 200: studyListSchema },
      },
    },
    ({ access, query }) => listStudies(db, access, query),
  );

  app.get(
    studyPath,
    {
      config: { access: "reader" },
      schema: {
        summary: "A study with its chapters",
        description: "One that is not shared with the caller is answered as if it did not exist.",
        params: studyParams,
        response: { 200: studySchema },
      },
    },
    ({ access, params }) => readStudy(db, access, params.study),
  );

  app.post(
    studiesPath,
    {
      config: { access: "member" },
      schema: {
        summary: "Start a study",
        params: clubParams,
        body: newStudy,
        response: { 201: studySchema },
      },
    },
    async (request) => {
      const { id } = await addStudy(db, senderOf(request), request.body);
      return readStudy(db, request.access, id);
    },
  );

  app.put(
    studyPath,
    {
      config: { access: "member" },
      schema: {
        summary: "Rename a study, or change who may open it",
        params: studyParams,
        body: studyDraft,
        response: { 200: studySchema },
      },
    },
    async (request) => {
      const id = request.params.study;
      await editStudy(db, senderOf(request), { ...request.body, id });
      return readStudy(db, request.access, id);
    },
  );

  app.delete(
    studyPath,
    {
      config: { access: "member" },
      schema: {
        summary: "Delete a study, as its author or the club's owner",
        params: studyParams,
        response: noContent,
      },
    },
    (request) => deleteStudy(db, senderOf(request), request.params.study),
  );
}
