import { evolveAll, type Seat } from "../../../engine/contract.ts";
import type { Texts } from "../../../engine/text.ts";
import { capitalised, type Wording } from "../../../engine/wording.ts";
import { roleAt, roleName } from "../roles/index.ts";
import type { Finding } from "../roles/role.ts";
import { evolve } from "../rules/evolve.ts";
import type { Fact } from "../rules/facts.ts";
import {
  awakeAt,
  cardsToIdentify,
  currentCall,
  hasKnife,
  isBlocked,
  isHeld,
  type NightCall,
} from "../rules/night/calls.ts";
import { type Act, initialState, type SeatNews, type State } from "../rules/state.ts";
import { view } from "../rules/view.ts";
import { cue } from "./cues.ts";
import { narrate } from "./narration.ts";
import { cardList, findingName, packName } from "./night.ts";
import { seatList } from "./seats.ts";

// What the judge says to the room, and shows in silence to the role that is awake.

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

function newsSign({ seat, news }: SeatNews): Wording | null {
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

/** Those who cannot know that a call is theirs would sleep through it. */
function touchSign(state: State, call: NightCall): Wording | null {
  const awake = awakeAt(state, call);
  const unaware = hasKnife(call) ? awake.filter((seat) => !roleAt(state, seat)?.wakesWith) : [];
  const seats = call.wakes ? awake : unaware;
  if (seats.length === 0) return null;
  const { zh, en } = seatList(seats);
  if (call.wakes) return { zh: `轻拍${zh}`, en: `Touch ${en}` };
  return {
    zh: `狼队已全部出局：轻拍${zh}，由他睁眼刀人`,
    en: `The pack is out: touch ${en}, who now has the knife`,
  };
}

/** `say` is for the whole room, and holds no secret. `show` is a silent sign to the role awake. */
interface Line {
  readonly kind: "say" | "show";
  readonly words: Wording;
}

function say(zh: string, en: string): Line {
  return { kind: "say", words: capitalised({ zh, en }) };
}

function show(words: Wording): Line {
  return { kind: "show", words };
}

export const nightfall: Wording = { zh: "天黑请闭眼。", en: "Night falls. Close your eyes." };

export function openEyes({ address, role }: NightCall): Wording {
  const { zh, en } = address ?? role.name;
  return capitalised({ zh: `${zh}请睁眼。`, en: `${en}, open your eyes.` });
}

export function closeEyes({ address, role }: NightCall): Wording {
  const { zh, en } = address ?? role.name;
  return capitalised({ zh: `${zh}请闭眼。`, en: `${en}, close your eyes.` });
}

/** Whether the same eyes stay open from one call to the next. */
export function isSameTurn(before: NightCall | undefined, next: NightCall | undefined): boolean {
  if (!before || before.role.id !== next?.role.id) return false;
  return before.id === next.id || (!before.wakes && !next.wakes);
}

/** A dead role's question and answer are gone through all the same, so that the room cannot tell. */
function closingLines(before: State, facts: readonly Fact[], after: State): Line[] {
  const call = currentCall(before);
  if (!call || !facts.some((fact) => fact.type === "moved-on")) return [];
  const lines: Line[] = [];
  const asked = cardsToIdentify(before, call.id).length === 0;
  if (asked && call.skills.some((skill) => skill.shows)) {
    lines.push(say("他的身份是这个。", "This is what they are."));
  }
  if (asked && call.skills.some((skill) => skill.asks))
    lines.push(say("结果是这个。", "This is the answer."));
  const act = facts.find((fact) => fact.type === "acted")?.act;
  const sign = act && findingSign(act);
  if (sign) lines.push(show(sign));
  if (isSameTurn(call, currentCall(after))) return lines;
  return [...lines, { kind: "say", words: closeEyes(call) }];
}

/** One sign does for all who are shown the same thing. Those who wake together see each other. */
function signs({ news }: State): Line[] {
  const unseen = news.filter((told) => told.news.about !== "company" || news.length === 1);
  const distinct = new Map(
    unseen.flatMap((told) => newsSign(told) ?? []).map((sign) => [sign.en, sign]),
  );
  return [...distinct.values()].map(show);
}

function cautions(state: State, call: NightCall): Line[] {
  const [seat] = isBlocked(state, call) ? [] : awakeAt(state, call);
  const words = seat === undefined ? null : call.caution?.(state, seat);
  return words ? [show(words)] : [];
}

function callLines(before: State, state: State): Line[] {
  const call = currentCall(state);
  if (!call) return [];
  const wake: Line = { kind: "say", words: openEyes(call) };
  const { question } = call;
  if (!question || !isHeld(state, call) || cardsToIdentify(state, call.id).length > 0)
    return [wake];
  const touch = touchSign(state, call);
  return [
    ...(isSameTurn(currentCall(before), call) ? [] : [wake]),
    ...(touch ? [show(touch)] : []),
    { kind: "say", words: question },
    ...signs(state),
    ...cautions(state, call),
  ];
}

/** A step of one of these leaves the words as they were. */
const asides: readonly Fact["type"][] = ["claimed", "whispered"];
const unspoken: readonly Fact["type"][] = ["board-set", "spoke"];

/** What the judge announces is exactly what a spectator may know. */
function announcements(before: State, facts: readonly Fact[], texts: Texts): Line[] {
  const lines: Line[] = [];
  let state = before;
  for (const fact of facts) {
    const seen = unspoken.includes(fact.type) ? null : view(fact, state, "spectator");
    const words = seen && narrate(seen, texts);
    if (fact.type === "night-fell") lines.push({ kind: "say", words: nightfall });
    else if (words) lines.push({ kind: "say", words });
    state = evolve(state, fact);
  }
  return lines;
}

/** The judge's words after these steps: what the last one brought, then what is asked next. */
export function script(
  steps: readonly { readonly facts: readonly Fact[] }[],
  texts: Texts = {},
): Line[] {
  const moves = steps.filter(({ facts: [first] }) => !first || !asides.includes(first.type));
  const earlier = moves.slice(0, -1).flatMap((step) => step.facts);
  const facts = moves.at(-1)?.facts ?? [];
  const before = evolveAll({ evolve }, initialState, earlier);
  const after = evolveAll({ evolve }, before, facts);
  const asked = cue(after);
  return [
    ...closingLines(before, facts, after),
    ...announcements(before, facts, texts),
    ...callLines(before, after),
    ...(asked ? [say(asked.zh, asked.en)] : []),
  ];
}
