import type { Seat } from "../../../engine/contract.ts";
import { joined, type Wording } from "../../../engine/wording.ts";
import { tally, type VoteCount } from "../rules/day/ballots.ts";
import type { Vote } from "../rules/state.ts";
import { voteName } from "./names.ts";

function narrateCount({ seat, votes, voters }: VoteCount, extra: readonly Seat[]): Wording {
  const cast = { zh: `${voters.join("、")}号`, en: voters.join(", ") };
  const curse = { zh: "诅咒", en: "a curse" };
  const sources = [...(voters.length > 0 ? [cast] : []), ...(extra.includes(seat) ? [curse] : [])];
  const { zh, en } = joined(sources, { zh: "加", en: " and " });
  return {
    zh: `${zh}投${seat}号（${votes}票）`,
    en: `${en} for seat ${seat} (${votes} ${votes === 1 ? "vote" : "votes"})`,
  };
}

/** 票型: who voted for whom, the most votes first. */
export function narrateBallots({ poll, runoff, ballots, extra = [] }: Vote): Wording {
  const parts = tally(ballots, extra).map((count) => narrateCount(count, extra));
  const abstained = ballots.filter(({ target }) => target === null).map(({ voter }) => voter);
  if (abstained.length > 0) {
    parts.push({ zh: `${abstained.join("、")}号弃票`, en: `${abstained.join(", ")} abstained` });
  }
  if (parts.length === 0) parts.push({ zh: "无人投票", en: "nobody voted" });
  const name = voteName(poll, runoff);
  const { zh, en } = joined(parts, { zh: "；", en: "; " });
  return { zh: `${name.zh}：${zh}。`, en: `${name.en}: ${en}.` };
}
