import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Permission } from "./table.ts";

/** In the sample club's match, the pack's call, at which seat 1 may choose. */
const step = "c3";

/** A comment and a study with a puzzle, all by `author` and as widely shared as can be. */
export async function addLessons(db: Db, clubId: string, author: string, match: string) {
  const ids = { comment: randomUUID(), study: randomUUID(), chapter: randomUUID() };
  const onStep = sql`${match}, ${step}, '{"zh": "", "en": ""}', 'Words', '[]'`;
  await sql`
    with comment as (
      insert into comments (id, author_id, audience, match_id, step, place, words, arrows)
      values (${ids.comment}, ${author}, 'club', ${onStep})
    ),
    study as (
      insert into studies (id, club_id, author_id, audience, title, description)
      values (${ids.study}, ${clubId}, ${author}, 'public', 'Study', '')
    )
    insert into chapters (id, study_id, rank, viewer, title, best, match_id, step, place, words, arrows)
    values (${ids.chapter}, ${ids.study}, 1, '1', '', '["pass"]', ${onStep})`.execute(db);
  return ids;
}

const judges = { who: ["judge", "owner", "token"] } as const;
const members = { who: ["member", ...judges.who] } as const;
const readers = { ...members, public: true } as const;
const readersAndKey = { who: [...members.who, "playerKey"], public: true } as const;

const comment = () => ({ step, words: "Words", audience: "club" });
const study = () => ({ title: "Study", audience: "club" });
const chapter = ({ match }) => ({ match, step });
const made = (body) => (ids, slug) => ({
  ...body(ids),
  id: `${slug.slice(2)}-0000-4000-8000-000000000000`,
});

// In the sample club, whoever is let in is the author. test/coach has those who are not.
export const lessonPermissions: Record<string, Permission> = {
  "GET ~/membership/teams": members,
  "GET ~/matches/:match/comments": members,
  "POST ~/matches/:match/comments": { ...members, body: made(comment) },
  "PUT ~/matches/:match/comments/:comment": { ...members, body: comment },
  "DELETE ~/matches/:match/comments/:comment": members,
  "GET ~/matches/:match/video": readersAndKey,
  "PUT ~/matches/:match/video": {
    ...members,
    body: () => ({ url: "https://videos.test/1", timed: true }),
    gets: /^(200|403 coaches-only)$/,
  },
  "DELETE ~/matches/:match/video": { ...members, gets: /^(204|403 coaches-only)$/ },
  "GET ~/studies": readers,
  "POST ~/studies": { ...members, body: made(study) },
  "GET ~/studies/:study": readers,
  "PUT ~/studies/:study": { ...members, body: study },
  "DELETE ~/studies/:study": members,
  "PUT ~/studies/:study/order": { ...members, body: () => ({ chapters: [] }) },
  "POST ~/studies/:study/chapters": { ...members, body: made(chapter) },
  "PUT ~/studies/:study/chapters/:chapter": { ...members, body: chapter },
  "DELETE ~/studies/:study/chapters/:chapter": members,
  "GET ~/studies/:study/chapters/:chapter/puzzle": readers,
  "POST ~/studies/:study/chapters/:chapter/answer": {
    ...readers,
    body: () => ({ choice: "pass" }),
    gets: "200",
  },
  "GET ~/moments": { ...readersAndKey, query: ({ player }) => ({ moment: "knife", player }) },
};
