import { joined, type Wording } from "../../wording.ts";
import { tally } from "../ballots.ts";
import type { Vote } from "../state.ts";
import { voteName } from "./names.ts";

/** 票型: who voted for whom, the most votes first. */
export function narrateBallots({ poll, runoff, ballots }: Vote): Wording {
  const parts = tally(ballots).map(({ seat, votes, voters }) => ({
    zh: `${voters.join("、")}号投${seat}号（${votes}票）`,
    en: `${voters.join(", ")} for seat ${seat} (${votes} ${votes === 1 ? "vote" : "votes"})`,
  }));
  const abstained = ballots.filter(({ target }) => target === null).map(({ voter }) => voter);
  if (abstained.length > 0) {
    parts.push({ zh: `${abstained.join("、")}号弃票`, en: `${abstained.join(", ")} abstained` });
  }
  if (parts.length === 0) parts.push({ zh: "无人投票", en: "nobody voted" });
  const name = voteName(poll, runoff);
  const { zh, en } = joined(parts, { zh: "；", en: "; " });
  return { zh: `${name.zh}：${zh}。`, en: `${name.en}: ${en}.` };
}
