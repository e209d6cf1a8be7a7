import { seededDice } from "../../../../services/engine/dice.ts";
import { emptyRecord } from "../../../../services/engine/history/record.ts";
import { submit } from "../../../../services/engine/history/submit.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import type { Match } from "./match.ts";

const now = "2026-03-06T12:00:00.000Z";

/** A match's log in memory. Each method gives a new one, and `send` throws if it is refused. */
export class Log {
  constructor(
    readonly record = emptyRecord(werewolf),
    readonly events = [],
  ) {}

  get state() {
    return this.record.state;
  }

  submit(command, { account = "judge", prompt = undefined } = {}) {
    const id = `e${this.events.length}`;
    const sender = { actor: { account }, now, dice: seededDice(this.events.length) };
    return submit(werewolf, this.record, { id, prompt, command }, sender);
  }

  refusalOf(command, options = {}) {
    const decision = this.submit(command, options);
    return decision.ok ? null : decision.refusal.code;
  }

  send(command, options = {}): Log {
    const decision = this.submit(command, options);
    if (!decision.ok) throw new Error(`${command.type}: ${decision.refusal.message.en}`);
    return new Log(decision.record, [...this.events, decision.event]);
  }

  /** The id of the step of this type, or of a later one of them. */
  step(type: string, index = 0): string {
    return this.record.steps.filter((step) => step.command.type === type)[index].id;
  }
}

/** The log that a judge would have made of `match`. */
export function logOf(match: Match, players = []): Log {
  const [setUp, ...commands] = match.commands;
  const open = { type: "open", setUp, title: null, playedOn: null, kind: "official", players };
  return commands.reduce((log, command) => log.send(command), new Log().send(open));
}
