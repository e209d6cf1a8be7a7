import { evolveAll } from "../../../engine/contract.ts";
import type { Texts } from "../../../engine/text.ts";
import { capitalised, type Wording } from "../../../engine/wording.ts";
import { evolve } from "../rules/evolve.ts";
import type { Fact } from "../rules/facts.ts";
import {
  awakeAt,
  currentCall,
  hasKnife,
  isAsked,
  isBlocked,
  isHeld,
  type NightCall,
} from "../rules/night/calls.ts";
import { isKnifeless } from "../rules/night/knife.ts";
import { current } from "../rules/stage.ts";
import { initialState, type State } from "../rules/state.ts";
import { view } from "../rules/view.ts";
import { cue } from "./cues.ts";
import { narrate } from "./narration.ts";
import { delayedSign, newsSign, outcomeSign, touchSign } from "./signs.ts";

// What the judge says to the room, and shows in silence to the role that is awake.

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

/** The words that go with an answer. Where only some of a call's skills have one, they fit any. */
function answerLines({ skills }: NightCall): Line[] {
  if (skills.some(({ asks }) => asks)) return [say("结果是这个。", "This is the answer.")];
  if (!skills.some(({ shows }) => shows)) return [];
  if (skills.every(({ shows }) => shows))
    return [say("他的身份是这个。", "This is what they are.")];
  return [say("如果查验，他的身份是这个。", "If you checked, this is what they are.")];
}

function questionLines(state: State, call: NightCall): Line[] {
  if (hasKnife(call) && isKnifeless(state)) {
    return [say("请确认队友，今晚不能刀人。", "See who your pack is. There is no knife tonight.")];
  }
  return call.question ? [say(call.question.zh, call.question.en)] : [];
}

/** A dead role's question and answer are gone through all the same, so that the room cannot tell. */
function closingLines(before: State, facts: readonly Fact[], after: State): Line[] {
  const call = currentCall(before);
  if (!call || !facts.some((fact) => fact.type === "moved-on")) return [];
  const lines = isAsked(before, call) ? answerLines(call) : [];
  lines.push(...facts.flatMap((fact) => outcomeSign(before, fact) ?? []).map(show));
  if (isSameTurn(call, currentCall(after))) return lines;
  return [...lines, { kind: "say", words: closeEyes(call) }];
}

/** One sign does for all who are shown the same thing. Those who wake together see each other. */
function signs({ news }: State): Line[] {
  const unseen = news.filter(({ news: { about } }) => {
    const alike = news.filter((told) => told.news.about === about);
    return about === "company" ? news.length === 1 : about !== "pack" || alike.length === 1;
  });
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
  const isNew = !isSameTurn(currentCall(before), call);
  const wake: Line[] = isNew ? [{ kind: "say", words: openEyes(call) }] : [];
  if (!isAsked(state, call)) {
    const isEarly = state.stage.name === "call" && state.stage.before !== undefined;
    if (!isEarly || !isNew || !isHeld(state, call)) return wake;
    return [
      ...wake,
      say("先确认身份，稍后再叫你。", "Only show yourself. You are called again later."),
    ];
  }
  const touch = touchSign(state, call);
  return [
    ...(touch && isNew ? [show(touch)] : []),
    ...wake,
    ...questionLines(state, call),
    ...signs(state),
    ...cautions(state, call),
  ];
}

/** A step of one of these leaves the words as they were. */
const asides: readonly Fact["type"][] = ["claimed", "whispered"];

function isUnspoken(fact: Fact): boolean {
  if (fact.type === "ordered") return fact.order.length < 2;
  return fact.type === "board-set" || fact.type === "spoke";
}

/** What the judge announces is exactly what a spectator may know. */
function announcements(before: State, facts: readonly Fact[], texts: Texts): Line[] {
  const lines: Line[] = [];
  let state = before;
  for (const fact of facts) {
    const seen = isUnspoken(fact) ? null : view(fact, state, "spectator");
    const words = seen && narrate(seen, texts);
    const unsaid = fact.type === "exile-moved" ? narrate(fact) : null;
    if (unsaid) lines.push(show(unsaid));
    if (fact.type === "debated") lines.push(say("请睁眼。", "Open your eyes."));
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
  const now = current(after);
  const isDay = now.name === "speeches" && now.topic === "day";
  const delayed = isDay ? delayedSign(after, now.spoken.at(-1)) : null;
  return [
    ...closingLines(before, facts, after),
    ...announcements(before, facts, texts),
    ...callLines(before, after),
    ...(asked ? [say(asked.zh, asked.en)] : []),
    ...(delayed ? [show(delayed)] : []),
  ];
}
