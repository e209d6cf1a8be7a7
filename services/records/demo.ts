import { setImmediate } from "node:timers/promises";
import type { Db } from "../../db/connection.ts";
import { addDemoStudy } from "../analytics/lessons/demo.ts";
import { ensureFirstClub, ownerOf } from "../clubs/choose-club.ts";
import type { Club, Visibility } from "../clubs/club.ts";
import { createDemoClub, findDemoClub } from "../clubs/clubs.ts";
import type { Language } from "../games/wording.ts";
import { storeMatches, type WholeMatch } from "../matches/whole.ts";
import { wholeMatchOf } from "./import.ts";
import type { Reading } from "./reading.ts";
import { simulateLeagues } from "./simulation/league.ts";
import { sanguoshaSeason } from "./simulation/sanguosha-season.ts";
import { type SeasonPlan, simulatedSeason } from "./simulation/season.ts";

const sizes = { werewolf: 80, sanguosha: 30 };
export const demoMatches = sizes.werewolf + sizes.sanguosha;

const clubName = { en: "Demo club (simulated)", zh: "演示俱乐部（模拟）" };

interface DemoOptions {
  readonly language: Language;
  readonly visibility: Visibility;
}

function* seasons(plan: Omit<SeasonPlan, "matches">): Generator<Reading> {
  yield* simulatedSeason({ ...plan, matches: sizes.werewolf });
  yield* sanguoshaSeason({ ...plan, matches: sizes.sanguosha });
}

async function holdsSeason(db: Db, club: Club): Promise<boolean> {
  const last = await db
    .selectFrom("matches")
    .select("id")
    .where("club_id", "=", club.id)
    .where("fingerprint", "=", `demo-${demoMatches}`)
    .executeTakeFirst();
  return last !== undefined;
}

async function addMatches(db: Db, club: Club, account: string, language: Language): Promise<void> {
  const matches: WholeMatch[] = [];
  for (const reading of seasons({ language, until: new Date(), account })) {
    matches.push({ ...wholeMatchOf(reading), fingerprint: `demo-${matches.length + 1}` });
    // A live match on the same server must not wait for the whole season.
    await setImmediate();
  }
  await storeMatches(db, club.id, matches);
  await addDemoStudy(db, club, account, language);
}

/** The account's demo club, which is made and filled once. A fill that was cut short is completed. */
export async function demoClubOf(
  db: Db,
  account: string,
  { language, visibility }: DemoOptions,
): Promise<Club> {
  const club =
    (await findDemoClub(db, account)) ??
    (await createDemoClub(db, account, { name: clubName[language], visibility }));
  if (!(await holdsSeason(db, club))) await addMatches(db, club, account, language);
  await simulateLeagues(db, { clubId: club.id, account, language });
  return club;
}

/** The first owner's demo club. It is public, so that it can be seen before anyone has an account. */
export async function serverDemoClub(db: Db, language: Language): Promise<Club> {
  await ensureFirstClub(db);
  const first = await db
    .selectFrom("clubs")
    .select("id")
    .orderBy("created_at")
    .executeTakeFirstOrThrow();
  const owner = await ownerOf(db, first.id);
  return demoClubOf(db, owner.id, { language, visibility: "public" });
}
