import { evolveAll, type Seat, type Viewer } from "../../../../services/engine/contract.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import { viewSteps } from "../../../../services/engine/history/feed.ts";
import { customId } from "../../../../services/engine/typed-name.ts";
import { parseAct } from "../../../../services/games/werewolf/formats/sheet/acts.ts";
import type { SheetNight } from "../../../../services/games/werewolf/formats/sheet/night-schema.ts";
import type { Group } from "../../../../services/games/werewolf/roles/role.ts";
import type {
  CardChoice,
  Command,
  SeatChoices,
} from "../../../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import type { HouseRules } from "../../../../services/games/werewolf/rules/house-rules.ts";
import { awakeAt, currentCall } from "../../../../services/games/werewolf/rules/night/calls.ts";
import { findPrompt, type Prompt } from "../../../../services/games/werewolf/rules/prompts.ts";
import { callId, current } from "../../../../services/games/werewolf/rules/stage.ts";

/** Wolves 1 to 4, villagers 5 to 8, seer 9, witch 10, hunter 11 and idiot 12. */
export const standard = "WWWW VVVV seer witch hunter idiot";
/** The same, with the guard at 12. */
export const guarded = "WWWW VVVV seer witch hunter guard";

export const reason = { text: "the judge's reason" };

const now = "2026-03-06T12:00:00.000Z";

/** A card for each seat. `W` is a werewolf, `V` a villager, and `god:小女孩` a custom role. */
export function cardsOf(layout: string): CardChoice[] {
  return layout.split(" ").flatMap((word): CardChoice[] => {
    if (word === "|") return [];
    const [group, name] = word.split(":");
    if (name) return [{ role: customId(name), group: group as Group, count: 1 }];
    if (!/^[WV]+$/.test(word)) return [{ role: word, count: 1 }];
    return [...word].map((letter) => {
      return { role: letter === "W" ? "werewolf" : "villager", count: 1 };
    });
  });
}

/** As a sheet has it. */
type Night = SheetNight & {
  /** The deaths, by ruling. */
  ruled?: Seat[];
};

/** A match in play. Each method gives a new one, and throws if the rules refuse. */
export class Match {
  #prompts?: readonly Prompt[];

  constructor(
    readonly state = werewolf.initialState,
    readonly steps: readonly { command: Command; facts: readonly Fact[] }[] = [],
  ) {}

  /** With their draws written in, so that any dice give this same match. */
  get commands() {
    return this.steps.map((step) => werewolf.withDraws(step.command, step.facts));
  }

  /** Those of the last step. */
  get facts() {
    return this.steps.at(-1)?.facts ?? [];
  }

  /** What the table is doing: `dusk`, `call witch`, `speeches day`, `vote exile`… */
  get at() {
    const stage = current(this.state);
    if (stage.name === "call") return `call ${callId(stage)}`;
    if (stage.name === "speeches") return `speeches ${stage.topic}`;
    return stage.name === "vote" ? `vote ${stage.poll}` : stage.name;
  }

  /** The announced deaths, seat to cause. */
  get out() {
    return Object.fromEntries(this.state.deaths.map(({ seat, cause }) => [seat, cause]));
  }

  get winner() {
    return this.state.ending?.winner ?? null;
  }

  get prompts() {
    this.#prompts ??= werewolf.prompts(this.state, "judge");
    return this.#prompts;
  }

  prompt<Type extends Prompt["type"]>(type: Type) {
    return findPrompt(this.prompts, type);
  }

  seenBy(viewer: Viewer) {
    const stamp = { id: "", actor: { account: "" }, at: now };
    const steps = this.steps.map((step) => ({ ...stamp, ...step }));
    return viewSteps(werewolf, steps, viewer).filter((sight) => sight.length > 0);
  }

  knownTo(viewer: Viewer) {
    return this.seenBy(viewer).flat().reduce(werewolf.observe, werewolf.initialState);
  }

  decide(command: Command, seed = 1) {
    return werewolf.decide(this.state, command, { now, dice: seededDice(seed) });
  }

  refusalOf(command: Command) {
    const decision = this.decide(command);
    return decision.ok ? null : decision.refusal.code;
  }

  do(...commands: Command[]): Match {
    return commands.reduce((match: Match, command) => {
      const decision = match.decide(command);
      if (!decision.ok) throw new Error(`${command.type}: ${decision.refusal.message.en}`);
      const state = evolveAll(werewolf, match.state, decision.facts);
      return new Match(state, [...match.steps, { command, facts: decision.facts }]);
    }, this);
  }

  /** Moves on, deciding nothing, until `at` starts with `place`. */
  until(place: string): Match {
    let match: Match = this;
    for (let steps = 0; !match.at.startsWith(place); steps++) {
      const command = werewolf.skipCommand(match.state);
      if (!command || steps > 50) throw new Error(`Stopped at "${match.at}", before "${place}".`);
      match = match.do(command);
    }
    return match;
  }

  /** Plays a night from wherever nothing is left to decide, up to the call of `role` if given. */
  night(night: Night = {}, role?: string): Match {
    const { ruled } = night;
    let match = this.until("call");
    while (match.at !== "daybreak") {
      if (match.at === `call ${role}`) return match;
      match = match.do(match.actOf(night));
    }
    return match.do(ruled ? { type: "dawn", ruling: { deaths: ruled, reason } } : { type: "dawn" });
  }

  /** What the role that is awake does in this night. */
  private actOf(night: Night): Command {
    const call = currentCall(this.state);
    const [user] = call ? awakeAt(this.state, call) : [];
    const acts = (call?.skills ?? []).flatMap(
      (skill) => parseAct(night, skill, this.state.board, user) ?? [],
    );
    return acts.find((act) => !this.refusalOf(act)) ?? acts[0] ?? { type: "pass" };
  }

  stand(...seats: Seat[]): Match {
    return this.do({ type: "stand", seats });
  }

  /** One seat stands, and so wins. */
  elect(seat: Seat): Match {
    return this.stand(seat).do({ type: "close-speeches" });
  }

  vote(ballots: SeatChoices): Match {
    return this.until("vote").do({ type: "vote", ballots });
  }

  /** Every voter names `seat`. */
  exile(seat: Seat | null): Match {
    const voting = this.until("vote");
    const voters = voting.prompt("vote")?.voters ?? [];
    return voting.vote(Object.fromEntries(voters.map((voter) => [voter, seat])));
  }
}

/** A match whose board is set, with no cards entered. */
export function board(layout: string, rules: Partial<HouseRules> = {}): Match {
  return new Match().do({ type: "set-up", board: cardsOf(layout), rules });
}

/** A match with these cards dealt in seat order, ready for night 1. Spare ones follow a `|`. */
export function table(layout: string, rules: Partial<HouseRules> = {}): Match {
  const [seated = ""] = layout.split(" | ");
  return board(layout, rules).do({
    type: "assign",
    roles: cardsOf(seated).map(({ role }) => role),
  });
}
