import type { SeenStep } from "../../../../services/engine/history/feed.ts";
import type { Texts } from "../../../../services/engine/text.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import type { WaitScene } from "../../../../services/games/werewolf/rules/live/wait.ts";
import { findCall, type NightCall } from "../../../../services/games/werewolf/rules/night/calls.ts";
import { callId } from "../../../../services/games/werewolf/rules/stage.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import { cue } from "../../../../services/games/werewolf/words/cues.ts";
import { narrate } from "../../../../services/games/werewolf/words/narration.ts";
import {
  closeEyes,
  isSameTurn,
  nightfall,
  openEyes,
} from "../../../../services/games/werewolf/words/script.ts";

// The judge's lines for a table that answers on its phones. Give them only common knowledge.

/** The phones show these, and reading them out would eat into the next clock. */
const unspoken: readonly Fact["type"][] = ["board-set", "spoke", "claimed", "voted", "ordered"];

export function newsLines(sights: readonly SeenStep<Fact>[], texts: Texts): Wording[] {
  return sights.flat().flatMap((fact) => {
    if (fact.type === "night-fell") return nightfall;
    return unspoken.includes(fact.type) ? [] : (narrate(fact, texts) ?? []);
  });
}

type Scene = WaitScene | null | undefined;

export function callAt(scene: Scene, state: State): NightCall | undefined {
  return scene?.type === "call" ? findCall(state, callId(scene)) : undefined;
}

/** The room, as far as it bears on what is said. */
export interface Hearers {
  readonly state: State;
  readonly judged: boolean;
}

/** With no judge, nobody can touch a lover or a trader, who do not yet know the call for theirs. */
export function wakesEveryone(
  call: NightCall | undefined,
  { judged }: Pick<Hearers, "judged">,
): boolean {
  return !judged && call?.company !== undefined;
}

const everyoneLooks: Wording = {
  zh: "所有人请睁眼，打开自己的手机。",
  en: "Everyone, open your eyes and look at your own phone.",
};
const everyoneSleeps: Wording = { zh: "所有人请闭眼。", en: "Everyone, close your eyes." };

/** Whether the same eyes stay open. */
function goesOn(scene: Scene, next: Scene, hearers: Hearers): boolean {
  const calls = [callAt(scene, hearers.state), callAt(next, hearers.state)] as const;
  return calls.every((call) => wakesEveryone(call, hearers)) || isSameTurn(...calls);
}

/** The words that wake those who are called, and what they are then asked. */
function callLines(call: NightCall, hearers: Hearers): Wording[] {
  if (!wakesEveryone(call, hearers))
    return [openEyes(call), ...(call.question ? [call.question] : [])];
  const { zh, en } = call.address ?? call.role.name;
  return [everyoneLooks, { zh: `现在轮到${zh}。`, en: `This call is for: ${en.toLowerCase()}.` }];
}

/** `before` is the scene that has just ended. */
export function openingLines(scene: Scene, hearers: Hearers, before?: Scene): Wording[] {
  const { state } = hearers;
  switch (scene?.type) {
    case undefined:
    case "lull":
      return [];
    case "call": {
      const call = callAt(scene, state);
      return call ? callLines(call, hearers).slice(goesOn(before, scene, hearers) ? 1 : 0) : [];
    }
    case "debate-vote":
      return [{ zh: "请在手机上为辩论暗投。", en: "Vote on the debate, in secret on your phone." }];
    case "stand":
      return [{ zh: "现在竞选警长，请选择是否上警。", en: "Choose whether to stand for sheriff." }];
    case "vote":
      return [{ zh: "请投票。", en: "Cast your votes." }];
    default: {
      const asked = cue(state);
      return asked ? [asked] : [];
    }
  }
}

export function closingLines(scene: Scene, next: Scene, hearers: Hearers): Wording[] {
  const call = callAt(scene, hearers.state);
  if (!call || goesOn(scene, next, hearers)) return [];
  return [wakesEveryone(call, hearers) ? everyoneSleeps : closeEyes(call)];
}
