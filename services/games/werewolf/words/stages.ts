import type { Wording } from "../../../engine/wording.ts";
import { roleName } from "../roles/index.ts";
import { currentCall } from "../rules/night/calls.ts";
import { current, isNight } from "../rules/stage.ts";
import type { State } from "../rules/state.ts";
import { topicNames, voteName } from "./names.ts";

export function dayOrNightName(round: number, time: "night" | "day"): Wording {
  if (round === 0) return { zh: "开局", en: "Before the match" };
  if (time === "night") return { zh: `第${round}夜`, en: `Night ${round}` };
  return { zh: `第${round}天`, en: `Day ${round}` };
}

/** What the table is doing, as a heading. */
export function stageName(state: State): Wording {
  const now = current(state);
  switch (now.name) {
    case "set-up":
      return { zh: "选择板子", en: "The board" };
    case "roles":
      return { zh: "发牌", en: "The deal" };
    case "dusk":
      return { zh: "准备入夜", en: "Before nightfall" };
    case "night":
      return { zh: "天黑闭眼", en: "Eyes closed" };
    case "call": {
      const { zh, en } = (now.part && currentCall(state)?.address) || roleName(now.role);
      return { zh: `${zh}睁眼`, en: `${en} awake` };
    }
    case "daybreak":
      return { zh: "即将天亮", en: "Before dawn" };
    case "stand":
      return { zh: "上警", en: "Standing for sheriff" };
    case "speeches":
      return topicNames[now.topic];
    case "vote":
      return voteName(now.poll, now.tied !== null);
    case "ballots":
      return { zh: "公布票型", en: "Ballots shown" };
    case "accusation":
      return { zh: "指认", en: "The accusation" };
    case "debate-vote":
      return { zh: "辩论投票", en: "Vote on the debate" };
    case "aftermath":
      return { zh: "出局技能", en: "Death skills" };
    case "badge":
      return { zh: "移交警徽", en: "Passing the badge" };
    case "over":
      return { zh: "对局结束", en: "Match over" };
  }
}

/** Such as `第2天 · 放逐投票`. */
export function positionName(state: State): Wording {
  const half = dayOrNightName(state.round, isNight(state) ? "night" : "day");
  const stage = stageName(state);
  return { zh: `${half.zh} · ${stage.zh}`, en: `${half.en} · ${stage.en}` };
}
