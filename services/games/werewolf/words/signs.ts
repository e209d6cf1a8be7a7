import type { Seat } from "../../../engine/contract.ts";
import { joined, type Wording } from "../../../engine/wording.ts";
import { roleAt, roleName } from "../roles/index.ts";
import type { Finding } from "../roles/role.ts";
import type { Fact, FactOf } from "../rules/facts.ts";
import { awakeAt, hasKnife, type NightCall } from "../rules/night/calls.ts";
import type { Act, SeatNews, State } from "../rules/state.ts";
import { cardList, findingName, packName } from "./night.ts";
import { seatList } from "./seats.ts";

// What the judge shows in silence, or has to know and must not say.

function thumb(seat: Seat, finding: Finding): Wording {
  return finding === "wolf"
    ? { zh: `${seat}号是狼人：拇指向下`, en: `Seat ${seat} is a wolf: thumb down` }
    : { zh: `${seat}号是好人：拇指向上`, en: `Seat ${seat} is good: thumb up` };
}

function findingSign(act: Act): Wording | null {
  const { target, finding, role, answer } = act;
  const told = findingName(act);
  if (answer !== undefined && told) {
    return {
      zh: `${target}号${told.zh}：${answer ? "点头" : "摇头"}`,
      en: `Seat ${target} is ${told.en}: ${answer ? "nod" : "shake your head"}`,
    };
  }
  if (role === undefined) return finding && thumb(target, finding);
  const { zh, en } = roleName(role);
  return { zh: `比出${target}号的身份：${zh}`, en: `Sign the role of seat ${target}: ${en}` };
}

export function newsSign({ seat, news }: SeatNews): Wording | null {
  switch (news.about) {
    case "shot":
      return news.ready
        ? { zh: `${seat}号可以开枪：拇指向上`, en: `Seat ${seat} could shoot: thumb up` }
        : { zh: `${seat}号不能开枪：拇指向下`, en: `Seat ${seat} could not shoot: thumb down` };
    case "knife":
      return news.seat === null
        ? { zh: "今晚无人被刀：摆手", en: "Nobody was knifed: wave a hand" }
        : { zh: `比出${news.seat}号`, en: `Sign seat ${news.seat}` };
    case "blocked":
      return { zh: "今晚技能被封：双臂交叉", en: "No skill tonight: cross your arms" };
    case "pack": {
      const { zh, en } = packName(news.holdings);
      return { zh: `向${seat}号比出狼队友：${zh}`, en: `Sign the pack to seat ${seat}: ${en}` };
    }
    case "spare": {
      const { zh, en } = cardList(news.cards);
      return { zh: `出示底牌：${zh}`, en: `Show the spare cards: ${en}` };
    }
    case "dying":
      return news.dying
        ? {
            zh: `${seat}号今晚死亡，发言后出局：拇指向下`,
            en: `Seat ${seat} is killed, and leaves after its speech: thumb down`,
          }
        : {
            zh: `${seat}号没有延迟的死亡：拇指向上`,
            en: `Seat ${seat} has no delayed death: thumb up`,
          };
    case "company": {
      if (news.seats.length === 0) return null;
      const { zh, en } = seatList(news.seats);
      return { zh: `向${seat}号比出${zh}`, en: `Sign ${en} to seat ${seat}` };
    }
    case "grave":
      return thumb(news.seat, news.finding);
  }
}

/** For those who have turned since the pack last woke. */
function newcomerSign({ news, changes, told, round }: State): Wording | null {
  const hasMet = (seat: Seat): boolean =>
    told.some((each) => each.seat === seat && each.news.about === "pack" && each.round < round);
  const seats = news
    .filter(({ seat, news: { about } }) => about === "pack" && !hasMet(seat))
    .map(({ seat }) => seat)
    .filter((seat) => changes.some((change) => change.seat === seat && change.status.card));
  if (seats.length === 0) return null;
  const { zh, en } = seatList(seats);
  return {
    zh: `轻拍${zh}：从今晚起与狼队一起睁眼`,
    en: `Touch ${en}, who now wakes with the pack`,
  };
}

/** Those who cannot know that a call is theirs would sleep through it. */
export function touchSign(state: State, call: NightCall): Wording | null {
  const awake = awakeAt(state, call);
  const unaware = hasKnife(call) ? awake.filter((seat) => !roleAt(state, seat)?.wakesWith) : [];
  const seats = call.wakes ? awake : unaware;
  if (seats.length === 0) return hasKnife(call) ? newcomerSign(state) : null;
  const { zh, en } = seatList(seats);
  if (call.wakes) return { zh: `轻拍${zh}`, en: `Touch ${en}` };
  return {
    zh: `狼队已全部出局：轻拍${zh}，由他睁眼刀人`,
    en: `The pack is out: touch ${en}, who now has the knife`,
  };
}

/** Why an answer is not what the named seat's card would lead the judge to expect. */
function surprises(state: State, { act, hit, overruled }: FactOf<"acted">): Wording[] {
  if (overruled) return [{ zh: "法官改判", en: "overruled" }];
  const isReversed =
    act.role === undefined && act.seats.some((seat) => state.statuses[seat]?.powerless);
  return [
    ...(hit === undefined ? [] : [{ zh: `实际落在${hit}号`, en: `it landed on seat ${hit}` }]),
    ...(isReversed && act.finding ? [{ zh: "结果已反转", en: "reversed" }] : []),
  ];
}

/** The answer goes with the number that was named, wherever the check landed. */
function answerSign(state: State, fact: FactOf<"acted">): Wording | null {
  const sign = findingSign(fact.act);
  const why = surprises(state, fact);
  if (!sign || why.length === 0) return sign;
  const { zh, en } = joined(why, { zh: "，", en: ", " });
  return { zh: `${sign.zh}（${zh}）`, en: `${sign.en} (${en})` };
}

/** What a call's act or pass leaves the judge to show, or to know. */
export function outcomeSign(state: State, fact: Fact): Wording | null {
  if (fact.type === "acted") return answerSign(state, fact);
  if (fact.type !== "passed" || !fact.attempt) return null;
  const { target } = fact.attempt;
  return {
    zh: `刀${target}号记为空刀：只能自刀普通狼人，且不能是最后一狼。不要告知`,
    en: `Seat ${target} is no kill: of the wolves, only a plain one who is not the last may be knifed. Do not tell them`,
  };
}

/** For the seat that has the floor, if its death waits for the end of its speech. */
export function delayedSign({ delayed }: State, speaker: Seat | undefined): Wording | null {
  if (!delayed.some(({ seat }) => seat === speaker)) return null;
  return {
    zh: `${speaker}号昨夜已死亡：发言结束后再宣布`,
    en: `Seat ${speaker} died last night: say so only after this speech`,
  };
}
