import type { Context } from "../../../engine/contract.ts";
import type { Dice } from "../../../engine/dice.ts";
import { accept, type Decision, type Refusal, refusal, refuse } from "../../../engine/refusal.ts";
import { positionName } from "../words/stages.ts";
import type { Command } from "./commands.ts";
import { makeClaim } from "./day/claims.ts";
import { stand, withdraw } from "./day/election.ts";
import { duel, explode } from "./day/interruptions.ts";
import { closeSpeeches, order, orderIfForced, speak } from "./day/speeches.ts";
import { vote } from "./day/vote.ts";
import { assign, deal, setUp } from "./deal.ts";
import { afterSkills, passBadge, shoot } from "./death.ts";
import { dueCommands } from "./due.ts";
import type { Fact } from "./facts.ts";
import { act, passCall } from "./night/act.ts";
import { calledRole } from "./night/calls.ts";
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

/** Plays a command that is due. The tests of `role` and `speeches` only narrow their types. */
function perform(play: Play, command: Command, dice: Dice): Refusal | null {
  const { state } = play;
  const now = current(state);
  const role = calledRole(state);
  const speeches = now.name === "speeches" ? now : undefined;
  switch (command.type) {
    case "set-up":
      return setUp(play, command);
    case "deal":
      return deal(play, dice);
    case "assign":
      return assign(play, command.roles);
    case "nightfall":
      return nightfall(play);
    case "identify":
      return role ? identify(play, role, command.holdings) : notNow(state);
    case "act":
      return role ? act(play, role, command) : notNow(state);
    case "pack-picks":
      return role ? packPicks(play, role, command, dice) : notNow(state);
    case "pass":
      return role ? passCall(play, role) : afterSkills(play);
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

export function decide(state: State, command: Command, { dice }: Context): Decision<Fact> {
  if (!dueCommands(state).includes(command.type)) return refuse(notNow(state));
  const play = new Play(state);
  const fault = perform(play, command, dice);
  if (fault) return refuse(fault);
  orderIfForced(play);
  return accept(...play.facts);
}
