import type { Context } from "../../../engine/contract.ts";
import type { Dice } from "../../../engine/dice.ts";
import { accept, type Decision, type Refusal, refusal, refuse } from "../../../engine/refusal.ts";
import { positionName } from "../words/stages.ts";
import type { Command, CommandOf } from "./commands.ts";
import { callPk, makeClaim } from "./day/claims.ts";
import { accuser, declare, settleDebate } from "./day/declarations.ts";
import { stand, withdraw } from "./day/election.ts";
import { duel, explode } from "./day/interruptions.ts";
import { closeSpeeches, order, orderIfForced, speak } from "./day/speeches.ts";
import { countShownBallots, vote } from "./day/vote.ts";
import { assign, deal, setAside, setUp } from "./deal.ts";
import { afterSkills, dieLate, passBadge, shoot, startAftermath } from "./death.ts";
import { disqualify } from "./disqualification.ts";
import { dueCommands } from "./due.ts";
import type { Fact } from "./facts.ts";
import { act, passCall, passFault } from "./night/act.ts";
import { currentCall } from "./night/calls.ts";
import { dawn } from "./night/dawn.ts";
import { identify, nightfall } from "./night/night.ts";
import { packPicks } from "./night/pack.ts";
import { whisper } from "./night/whisper.ts";
import { Play } from "./play.ts";
import { callResult, moveBadge, putOut } from "./ruling.ts";
import { current } from "./stage.ts";
import type { State } from "./state.ts";

const matchOver = refusal("match-over", "The match is already over.", "对局已经结束了。");

function notNow(state: State): Refusal {
  if (state.ending) return matchOver;
  const { en, zh } = positionName(state);
  return refusal("not-now", `That cannot be done now (${en}).`, `现在是${zh}，不能这样操作。`);
}

function pass(play: Play, { attempt }: CommandOf<"pass">): Refusal | null {
  const call = currentCall(play.state);
  if (call) return passCall(play, call, attempt);
  if (attempt !== undefined) return notNow(play.state);
  return current(play.state).name === "ballots" ? countShownBallots(play) : afterSkills(play);
}

/** Plays a command that is due. The tests of `call` and `speeches` only narrow their types. */
function perform(play: Play, command: Command, dice: Dice): Refusal | null {
  const { state } = play;
  const now = current(state);
  const call = currentCall(state);
  const speeches = now.name === "speeches" ? now : undefined;
  switch (command.type) {
    case "set-up":
      return setUp(play, command);
    case "deal":
      return deal(play, dice);
    case "assign":
      return assign(play, command.roles);
    case "set-aside":
      return setAside(play, command.cards);
    case "nightfall":
      return nightfall(play);
    case "identify":
      return call ? identify(play, call, command.holdings) : notNow(state);
    case "act":
      return call ? act(play, call, command) : notNow(state);
    case "pack-picks":
      return call ? packPicks(play, call, command, dice) : notNow(state);
    case "pass":
      return pass(play, command);
    case "whisper":
      return whisper(play, command);
    case "dawn":
      return dawn(play, command);
    case "stand":
      return stand(play, command.seats);
    case "withdraw":
      return speeches ? withdraw(play, speeches, command.seat) : notNow(state);
    case "order":
      return speeches ? order(play, speeches, command) : notNow(state);
    case "speak":
      return speeches ? speak(play, speeches, command) : notNow(state);
    case "close-speeches":
      return speeches ? closeSpeeches(play, speeches) : notNow(state);
    case "explode":
      return speeches ? explode(play, speeches, command) : notNow(state);
    case "duel":
      return duel(play, command);
    case "vote":
      return now.name === "vote" ? vote(play, now, command) : notNow(state);
    case "declare":
      return declare(play, command);
    case "settle-debate":
      return settleDebate(play, command);
    case "call-pk":
      return callPk(play);
    case "disqualify":
      return disqualify(play, command);
    case "shoot":
      return shoot(play, command);
    case "pass-badge":
      return passBadge(play, command);
    case "claim":
      return makeClaim(play, command.claim);
    case "put-out":
      return putOut(play, command);
    case "move-badge":
      return moveBadge(play, command);
    case "call-result":
      return callResult(play, command);
  }
}

/** Does what the rules leave nobody any choice in. */
function carryOn(play: Play): void {
  const { state } = play;
  const { name } = current(state);
  if (name === "accusation" && accuser(state) === undefined) {
    play.moveOn({ name: "vote", poll: "exile", tied: null });
  }
  // A day that ended before its speeches did still ends a delayed death.
  if (name === "dusk" && state.delayed.length > 0) {
    dieLate(play, state.delayed);
    startAftermath(play);
  }
  orderIfForced(play);
}

/** A pass that a rule forbids is refused in that rule's words. */
function whyNotDue(state: State, command: Command): Refusal {
  const call = command.type === "pass" ? currentCall(state) : undefined;
  const refused = notNow(state);
  return { ...refused, message: (call && passFault(state, call))?.message ?? refused.message };
}

export function decide(state: State, command: Command, { dice }: Context): Decision<Fact> {
  if (!dueCommands(state).includes(command.type)) return refuse(whyNotDue(state, command));
  const play = new Play(state);
  const fault = perform(play, command, dice);
  if (fault) return refuse(fault);
  carryOn(play);
  return accept(...play.facts);
}
