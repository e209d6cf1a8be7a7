import type { Db } from "../../db/connection.ts";
import { ensureFirstClub, ownerOf } from "../clubs/choose-club.ts";
import type { Club, Visibility } from "../clubs/club.ts";
import { createDemoClub, findDemoClub } from "../clubs/clubs.ts";
import type { Language } from "../engine/wording.ts";
import { importedMatchOf } from "../exchange/import.ts";
import { games, serverGame } from "../games/index.ts";
import { drawLot, matchesInLot } from "../league/seasons/lots.ts";
import { placeMatches } from "../league/seasons/placing.ts";
import { stageIn } from "../league/seasons/read.ts";
import type { Season } from "../league/seasons/replies.ts";
import { storeMatches } from "../matches/bulk-store.ts";
import { type Organiser, simulateLeagues } from "./demo-league.ts";
import { addDemoSchedule } from "./demo-schedule.ts";
import { addDemoStudy } from "./demo-study.ts";
import { daysAfter } from "./game-demo.ts";

/** How many matches of each game, by its id. */
export type DemoSize = Readonly<Record<string, number>>;

const usualSize: DemoSize = Object.fromEntries(
  games.map(({ game, demo }) => [game.id, demo.matches]),
);

const clubName = { en: "Demo club (simulated)", zh: "演示俱乐部（模拟）" };

interface DemoOptions {
  readonly language: Language;
  readonly visibility: Visibility;
  readonly size?: DemoSize;
}

/** By the server's clock. An evening lasts until 06:00. */
function tonight(): string {
  return new Date(Date.now() - 6 * 3_600_000).toLocaleDateString("sv");
}

async function holdsSeason(db: Db, club: Club, size: DemoSize): Promise<boolean> {
  const total = games.reduce((sum, { game }) => sum + (size[game.id] ?? 0), 0);
  const last = await db
    .selectFrom("matches")
    .select("id")
    .where("club_id", "=", club.id)
    .where("fingerprint", "=", `demo-${total}`)
    .executeTakeFirst();
  return last !== undefined;
}

async function addMatches(
  db: Db,
  club: Club,
  account: string,
  language: Language,
  size: DemoSize,
): Promise<void> {
  const plan = {
    language,
    until: new Date(daysAfter(tonight(), -1)),
    account,
    fouls: true,
  } as const;
  const matches = games
    .flatMap(({ game, demo }) => [...demo.season({ ...plan, matches: size[game.id] ?? 0 })])
    .map((recorded, index) => ({ ...importedMatchOf(recorded), fingerprint: `demo-${index + 1}` }));
  await storeMatches(db, club.id, matches);
  await addDemoStudy(db, club, account, language);
}

/** The finals have annulled a match by lot, and tonight's first is being played. */
async function stageFinals(
  db: Db,
  organiser: Organiser,
  season: Season,
  size: DemoSize,
): Promise<void> {
  const { clubId, account, language } = organiser;
  const finals = stageIn(season, season.stages.at(-1)?.id ?? "");
  const among = (await matchesInLot(db, season, finals)).length;
  const lot = { id: season.id, among, number: Math.ceil(among / 3) };
  if (among > 1) await drawLot(db, season, finals, lot, account);

  const today = tonight();
  const plan = { language, account, until: new Date(today), matches: size[season.game] ?? 0 };
  const running = serverGame(season.game).demo.running?.(plan);
  const live = running ? [{ ...importedMatchOf(running), fingerprint: "demo-running" }] : [];
  const stored = await storeMatches(db, clubId, live);
  const matches = stored.map(({ id }) => ({ matchId: id, stageId: finals.id }));
  await placeMatches(db, { seasonId: season.id, by: account, matches });
  await addDemoSchedule(db, organiser, season, today);
}

/** The account's demo club, which is made and filled once. A fill that was cut short is completed. */
export async function demoClubOf(
  db: Db,
  account: string,
  { language, visibility, size = usualSize }: DemoOptions,
): Promise<Club> {
  const club =
    (await findDemoClub(db, account)) ??
    (await createDemoClub(db, account, { name: clubName[language], visibility }));
  if (!(await holdsSeason(db, club, size))) await addMatches(db, club, account, language, size);
  const organiser = { clubId: club.id, account, language };
  await simulateLeagues(db, organiser, (season) => stageFinals(db, organiser, season, size));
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
