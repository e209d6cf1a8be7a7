import { randomUUID } from "node:crypto";
import type { Db } from "../../db/connection.ts";
import type { Club } from "../clubs/club.ts";
import type { Writer } from "../coach/lessons/audience.ts";
import { addChapter } from "../coach/lessons/chapters.ts";
import { addStudy } from "../coach/lessons/studies.ts";
import { indexClub } from "../coach/moments/projection.ts";
import type { FoundMoment } from "../coach/moments/replies.ts";
import { searchMoments } from "../coach/moments/search.ts";
import { positionAt } from "../engine/teaching/position.ts";
import type { Language } from "../engine/wording.ts";
import { games } from "../games/index.ts";
import { Matches } from "../matches/matches.ts";
import type { DemoChapter } from "./game-demo.ts";

const title = { zh: "几个关键选择（模拟）", en: "Choices that mattered (simulated)" };
const description = {
  zh: "示例研讨。对局是机器人模拟的，讲解是预先写好的示例文字。",
  en: "A sample study. Bots played the matches, and the words are sample text.",
};

async function momentFor(
  db: Db,
  club: Club,
  game: string,
  plan: DemoChapter,
): Promise<FoundMoment | undefined> {
  const find = async (search: DemoChapter["search"]): Promise<readonly FoundMoment[]> => {
    const query = { ...search, game, clubId: club.id, page: 1, pageSize: 100 };
    return (await searchMoments(db, query)).moments;
  };
  const partiesOf = ({ match, by, on }: FoundMoment): string => JSON.stringify([match.id, by, on]);
  const earlier = plan.following && (await find(plan.following)).map(partiesOf);
  return (await find(plan.search)).find((moment) => earlier?.includes(partiesOf(moment)) ?? true);
}

/** Its moments are searched for, since the simulated matches change whenever the bots do. */
export async function addDemoStudy(
  db: Db,
  club: Club,
  account: string,
  language: Language,
): Promise<void> {
  await indexClub(db, club.id);
  const matches = new Matches(db, games);
  const owner: Writer = { club, account: { id: account }, role: "owner", playerId: null };
  // With the club's own id, two fills at once make one study.
  const study = club.id;
  const named = { title: title[language], description: description[language] };
  const added = await addStudy(db, owner, { id: study, ...named, audience: "public", team: null });
  if (added.chapterCount > 0) return;

  const plans = games.flatMap(({ coach: { teaching }, demo }) => {
    return demo.chapters.map((plan) => ({ teaching, plan }));
  });
  for (const { teaching, plan } of plans) {
    const moment = await momentFor(db, club, teaching.rules.id, plan);
    const seat = moment?.by?.seats[0]?.seat;
    if (!moment || !seat) continue;
    const { feed } = await matches.read({ clubId: club.id, id: moment.match.id });
    const played = positionAt(teaching, feed.record, moment.step)?.dilemmaOf(seat)?.played ?? null;
    const draft = {
      match: moment.match.id,
      step: moment.step,
      viewer: plan.as === "judge" ? plan.as : seat,
      title: plan.title[language],
      words: plan.words[language],
      mark: plan.mark,
      arrows: [{ from: seat, to: moment.on?.seats[0]?.seat ?? seat }],
      best: plan.as === "puzzle" ? played : null,
    };
    await addChapter(matches, owner, { study, chapter: randomUUID() }, draft);
  }
}
