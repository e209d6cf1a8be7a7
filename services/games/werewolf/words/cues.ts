import type { Wording } from "../../../engine/wording.ts";
import { voters } from "../rules/day/electorate.ts";
import { speakers } from "../rules/day/speaking-order.ts";
import { isSilenced } from "../rules/day/speeches.ts";
import { current, type Speeches, type Voting } from "../rules/stage.ts";
import type { State } from "../rules/state.ts";
import { seatList } from "./seats.ts";

function speechCue(state: State, speeches: Speeches): Wording | null {
  const { topic, order, spoken } = speeches;
  const seats = speakers(state, speeches);
  const speaker = spoken.at(-1);
  if (topic === "debate")
    return { zh: "辩论开始，限时三分钟。", en: "The debate begins. You have three minutes." };
  if (speaker !== undefined && seats.includes(speaker)) {
    if (isSilenced(state, speeches, speaker)) {
      return {
        zh: `${speaker}号被禁言，请用手势。`,
        en: `Seat ${speaker} is silenced: gestures only.`,
      };
    }
    return topic === "last-words"
      ? { zh: `请${speaker}号发表遗言。`, en: `Seat ${speaker}, your last words.` }
      : { zh: `请${speaker}号发言。`, en: `Seat ${speaker}, please speak.` };
  }
  const { zh, en } = seatList(seats);
  if (topic === "last-words") return { zh: `${zh}有遗言。`, en: `Last words for ${en}.` };
  if (topic === "revote" && seats.length > 0)
    return { zh: `请${zh}发言，之后重新投票。`, en: `${en} speaks, and then all vote afresh.` };
  if (order || spoken.length > 0 || seats.length === 0) return null;
  if (topic === "election" && state.election.explosions > 0) {
    return { zh: `继续警长竞选，仍在警上的是${zh}。`, en: `The election goes on with ${en}.` };
  }
  if (topic === "day" && state.sheriff !== null) {
    return { zh: "请警长决定发言方向。", en: "Sheriff, choose the direction of the speeches." };
  }
  return { zh: "现在开始发言。", en: "The speeches begin." };
}

function voteCue(state: State, voting: Voting): Wording {
  if (voting.poll === "exile" && !voting.tied) {
    return { zh: "放逐投票，三、二、一，请投票。", en: "The exile vote. Three, two, one: vote." };
  }
  const { zh, en } = seatList(voters(state, voting));
  return { zh: `请${zh}投票，三、二、一。`, en: `${en} vote now. Three, two, one.` };
}

/** What the judge asks of the table by day. */
export function cue(state: State): Wording | null {
  const now = current(state);
  switch (now.name) {
    case "dusk":
      if (state.round > 0) return null;
      return { zh: "请确认自己的身份。", en: "Look at your card." };
    case "stand":
      return { zh: "现在竞选警长，要上警的玩家请举手。", en: "Raise a hand to stand for sheriff." };
    case "speeches":
      return speechCue(state, now);
    case "vote":
      return voteCue(state, now);
    case "ballots":
      return { zh: "是否有人发动技能？", en: "Does anyone use a skill?" };
    case "accusation":
      return { zh: `请${now.seat}号指认一名玩家。`, en: `Seat ${now.seat}, accuse a player.` };
    case "debate-vote":
      return {
        zh: `请闭眼，支持${now.seat}号的请举手。`,
        en: `Close your eyes. Raise a hand if you are for seat ${now.seat}.`,
      };
    case "aftermath": {
      const { zh, en } = seatList(now.seats);
      return { zh: `${zh}是否发动技能？`, en: `${en}: do you use a skill?` };
    }
    case "badge":
      return {
        zh: `请${now.holder}号移交或撕掉警徽。`,
        en: `Seat ${now.holder}, pass the badge or tear it.`,
      };
    default:
      return null;
  }
}
