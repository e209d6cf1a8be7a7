import { randomUUID } from "node:crypto";
import type { Db } from "../../../db/connection.ts";
import type { Club } from "../../clubs/club.ts";
import type { Mark } from "../../engine/teaching/annotation.ts";
import { positionAt } from "../../engine/teaching/position.ts";
import type { Language, Wording } from "../../engine/wording.ts";
import { games } from "../../games/index.ts";
import { Matches } from "../../matches/matches.ts";
import { indexClub } from "../moments/indexing.ts";
import type { FoundMoment, MomentQuery } from "../moments/replies.ts";
import { searchMoments } from "../moments/search.ts";
import type { Writer } from "./audience.ts";
import { addChapter } from "./chapters.ts";
import { addStudy } from "./studies.ts";

interface Plan {
  readonly search: Omit<MomentQuery, "page" | "pageSize">;
  /** A search that must find the same two seats in the same match. */
  readonly following?: Plan["search"];
  readonly title: Wording;
  readonly words: Wording;
  readonly mark: Mark | null;
  /** A puzzle's good answer is what the seat did. */
  readonly as: "judge" | "doer" | "puzzle";
}

const title = { zh: "几个关键选择（模拟）", en: "Choices that mattered (simulated)" };
const description = {
  zh: "示例研讨。对局是机器人模拟的，讲解是预先写好的示例文字。",
  en: "A sample study. Bots played the matches, and the words are sample text.",
};

const plans: readonly Plan[] = [
  {
    search: { moment: "elected", by: ["wolf"] },
    title: { zh: "警徽落到狼人手里", en: "A wolf wins the badge" },
    words: {
      zh: "圈出的是狼人。看看哪些好人把票投给了他，再到回放里找找他们为什么信了。",
      en: "The ringed seat is a wolf. See which good seats voted for him, then open the replay to find why.",
    },
    mark: null,
    as: "judge",
  },
  {
    search: { moment: "ballot", byRole: "seer", round: 1, on: ["wolf"] },
    following: { moment: "check", round: 1, on: ["wolf"] },
    title: { zh: "预言家的第一票", en: "The seer's first ballot" },
    words: {
      zh: "你昨晚验出了狼。别的都是猜测，只有这一个是确定的。",
      en: "You found a wolf last night. All else is a guess, and this is certain.",
    },
    mark: "good",
    as: "puzzle",
  },
  {
    search: { moment: "poison", relation: "friend" },
    title: { zh: "女巫毒到好人", en: "The witch poisons a friend" },
    words: {
      zh: "这是女巫当时看到的全部。她毒的是好人：没有把握时，毒药可以再留一夜。",
      en: "This is all that the witch could see, and her target was good. Poison can wait a night.",
    },
    mark: "bad",
    as: "doer",
  },
  {
    search: { game: "sanguosha", moment: "rescue", by: ["usurper"], on: ["lord"] },
    title: { zh: "主公濒死，你是内奸", en: "The Lord is dying, and you are the Usurper" },
    words: {
      zh: "只要场上还有别人，主公一死就是反贼获胜。内奸得把主公留到最后。",
      en: "While anyone else lives, the Lord's death is the Outlaws' win. The Usurper must keep him for last.",
    },
    mark: "good",
    as: "puzzle",
  },
];

async function momentFor(db: Db, club: Club, plan: Plan): Promise<FoundMoment | undefined> {
  const find = async (search: Plan["search"]): Promise<readonly FoundMoment[]> => {
    return (await searchMoments(db, { ...search, clubId: club.id, page: 1, pageSize: 100 }))
      .moments;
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

  for (const plan of plans) {
    const moment = await momentFor(db, club, plan);
    const seat = moment?.by?.seats[0]?.seat;
    if (!moment || !seat) continue;
    const { game, feed } = await matches.read({ clubId: club.id, id: moment.match.id });
    const played = positionAt(game, feed.record, moment.step)?.dilemmaOf(seat)?.played ?? null;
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
