import { evolveAll, type Seat } from "../../../engine/contract.ts";
import type { Texts } from "../../../engine/text.ts";
import { capitalised, type Wording } from "../../../engine/wording.ts";
import { roleAt, roleName } from "../roles/index.ts";
import type { Finding, Role } from "../roles/role.ts";
import { evolve } from "../rules/evolve.ts";
import type { Fact } from "../rules/facts.ts";
import { awakeAt, calledRole, cardsToIdentify, isBlocked } from "../rules/night/calls.ts";
import { type Act, initialState, type SeatNews, type State } from "../rules/state.ts";
import { view } from "../rules/view.ts";
import { cue } from "./cues.ts";
import { seatList } from "./names.ts";
import { narrate } from "./narration.ts";
import { packName } from "./night.ts";

// What the judge says to the room, and shows in silence to the role that is awake.

function thumb(seat: Seat, finding: Finding): Wording {
  return finding === "wolf"
    ? { zh: `${seat}号是狼人：拇指向下`, en: `Seat ${seat} is a wolf: thumb down` }
    : { zh: `${seat}号是好人：拇指向上`, en: `Seat ${seat} is good: thumb up` };
}

function findingSign({ target, finding, role }: Act): Wording | null {
  if (role === undefined) return finding && thumb(target, finding);
  const { zh, en } = roleName(role);
  return { zh: `比出${target}号的身份：${zh}`, en: `Sign the role of seat ${target}: ${en}` };
}

function newsSign({ seat, news }: SeatNews): Wording {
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
    case "grave":
      return thumb(news.seat, news.finding);
  }
}

/** A wolf outside the pack cannot know that it is out, and so would sleep through its call. */
function heirSign(state: State, role: Role): Wording | null {
  const heirs = awakeAt(state, role.id).filter((seat) => roleAt(state, seat)?.inherits === role.id);
  if (heirs.length === 0) return null;
  const { zh, en } = seatList(heirs);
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

export function openEyes(role: Role): Wording {
  const { zh, en } = role.call?.address ?? role.name;
  return capitalised({ zh: `${zh}请睁眼。`, en: `${en}, open your eyes.` });
}

export function closeEyes(role: Role): Wording {
  const { zh, en } = role.call?.address ?? role.name;
  return capitalised({ zh: `${zh}请闭眼。`, en: `${en}, close your eyes.` });
}

/** A dead role's question and answer are gone through all the same, so that the room cannot tell. */
function closingLines(before: State, facts: readonly Fact[]): Line[] {
  const role = calledRole(before);
  if (!role || !facts.some((fact) => fact.type === "moved-on")) return [];
  const lines: Line[] = [];
  const asked = cardsToIdentify(before, role.id).length === 0;
  if (asked && role.call?.skills.some((skill) => skill.shows)) {
    lines.push(say("他的身份是这个。", "This is what they are."));
  }
  const act = facts.find((fact) => fact.type === "acted")?.act;
  const sign = act && findingSign(act);
  if (sign) lines.push(show(sign));
  return [...lines, { kind: "say", words: closeEyes(role) }];
}

/** One sign does for all who are shown the same thing. */
function signs({ news }: State): Line[] {
  const distinct = new Map(news.map(newsSign).map((sign) => [sign.en, sign]));
  return [...distinct.values()].map(show);
}

function cautions(state: State, role: Role): Line[] {
  if (isBlocked(state, role)) return [];
  const words = awakeAt(state, role.id).flatMap((seat) => role.call?.caution?.(state, seat) ?? []);
  return words.map(show);
}

function callLines(before: State, state: State): Line[] {
  const role = calledRole(state);
  if (!role) return [];
  const wake: Line = { kind: "say", words: openEyes(role) };
  const question = role.call?.question;
  if (!question || cardsToIdentify(state, role.id).length > 0) return [wake];
  const heir = heirSign(state, role);
  // Those who have just been identified have their eyes open already.
  const awake = calledRole(before)?.id === role.id;
  return [
    ...(awake ? [] : [wake]),
    ...(heir ? [show(heir)] : []),
    { kind: "say", words: question },
    ...signs(state),
    ...cautions(state, role),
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
    ...closingLines(before, facts),
    ...announcements(before, facts, texts),
    ...callLines(before, after),
    ...(asked ? [say(asked.zh, asked.en)] : []),
  ];
}
