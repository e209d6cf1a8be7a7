import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { faultAt } from "../../../../exchange/fault.ts";
import { noExplosionToday } from "../../rules/day/interruptions.ts";
import { shooterFault } from "../../rules/death.ts";
import { groupAt, isBarred } from "../../rules/seats.ts";
import { daySkillOf } from "../../rules/skills/index.ts";
import type { State } from "../../rules/state.ts";
import { victories } from "../../words/names.ts";
import { dayOrNightName } from "../../words/stages.ts";
import type { RoundChecklist } from "./checklist.ts";
import { unusedAtNight } from "./night-keys.ts";

// Why something that a round holds was never played.

export function alreadyDecided({ ending, deaths, round }: State): Refusal | null {
  if (!ending) return null;
  const when = dayOrNightName(round, deaths.at(-1)?.time ?? "day");
  const { en, zh } = victories[ending.winner];
  return refusal(
    "match-over",
    `The match was decided before this (${when.en}: ${en}).`,
    `对局在这之前已经结束（${when.zh}，${zh}）。`,
  );
}

function unusedInElection({ rules }: State, checklist: RoundChecklist): Refusal {
  if (!rules.sheriff) return refusal("no-sheriff", "This match has no sheriff.", "本局没有警长。");
  const { ballots = [] } = checklist.round.election ?? {};
  if (ballots.length > 0 && !checklist.has("election.ballots[0]")) return noRunoff;
  const en = "The election was over before this, with no vote left to hold.";
  const zh = "警长竞选在这之前已经结束，不再投票。";
  return refusal("election-over", en, zh);
}

const noRunoff = refusal(
  "no-runoff",
  "The vote before this settled the matter, so nothing follows it.",
  "前一次投票已有结果，之后不再有PK。",
);

const dayExploded = refusal(
  "day-over",
  "A wolf exploded, and the day ended with no vote.",
  "狼人已自爆，当天不再发言和投票。",
);

const dayDuelled = refusal(
  "day-over",
  "A wolf fell in the duel, and the day ended with no vote.",
  "狼人已在决斗中出局，当天不再发言和投票。",
);

const dayAccused = refusal(
  "day-over",
  "A seat was accused, and the day ended with no vote.",
  "当天以指认结束，不再投票。",
);

function unusedBadge({ handovers, round }: State, seat: number): Refusal {
  const forced = handovers.find(
    (move) => move.round === round && move.from === seat && move.forced,
  );
  if (!forced) {
    return refusal(
      "badge-kept",
      `Seat ${seat} does not die or flip as sheriff in this round, and so passes no badge.`,
      `${seat}号这一轮没有以警长身份出局或翻牌，不能移交警徽。`,
    );
  }
  const { en, zh } =
    forced.to === null
      ? { en: "is lost", zh: "已流失" }
      : { en: `goes to seat ${forced.to}`, zh: `已归${forced.to}号` };
  return refusal(
    "badge-forced",
    `By the rules, the badge of seat ${seat} ${en}. Leave this entry out.`,
    `按规则，${seat}号的警徽${zh}，不用再写移交。`,
  );
}

const neverReached = refusal(
  "aside-out-of-place",
  "The round never comes to this point. Asides are listed in the order in which they came.",
  "这一轮没有走到这个环节。请按发生的先后顺序排列。",
);

function whyUnplayed(state: State, checklist: RoundChecklist, entry: string): Refusal {
  const [part = "", seat = ""] = entry.split(".");
  const decided = alreadyDecided(state);
  // A DQ can end a match before its night's acts.
  const isCutShort = decided !== null && state.deaths.at(-1)?.cause === "dq";
  if (part === "night" && !isCutShort) return unusedAtNight(state, entry);
  if (decided) return decided;
  if (part === "election") return unusedInElection(state, checklist);
  if (part === "shots") return shooterFault(state, Number(seat)) ?? neverReached;
  if (part === "badge") return unusedBadge(state, Number(seat));
  if (part !== "day") return neverReached;
  if (entry === "day.explode" && isBarred(state, "explosion")) return noExplosionToday;
  const exploded = state.deaths.some(({ round, cause }) => {
    return round === state.round && cause === "explode";
  });
  if (exploded) return dayExploded;
  const accused = state.declarations.some(({ skill, round }) => {
    return round === state.round && daySkillOf(skill).moment === "accusation";
  });
  if (accused) return dayAccused;
  const duel = state.duels.find(({ round }) => round === state.round);
  return duel && groupAt(state, duel.target) === "wolf" ? dayDuelled : noRunoff;
}

/** Refuses the first entry that has not been played, if it is in one of these parts of the round. */
export function refuseUnplayed(state: State, checklist: RoundChecklist, parts = /^/): void {
  const entry = checklist.firstUnplayed;
  if (entry === undefined || !parts.test(entry)) return;
  const key = entry.replace(/^(shots|badge|election\.withdrawn)\b.*/, "$1");
  throw faultAt(checklist.pathOf(key), whyUnplayed(state, checklist, entry));
}
