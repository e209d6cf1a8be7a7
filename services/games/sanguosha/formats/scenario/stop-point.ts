import type { Step } from "../../../../engine/history/events.ts";
import { fault } from "../../../../exchange/fault.ts";
import type { Command } from "../../rules/commands.ts";
import type { Fact } from "../../rules/facts.ts";
import { type Phase, phases } from "../../rules/state.ts";

/** Where a scenario ends: after this phase of its last turn. */
export class StopPoint {
  private turnsBegun = 0;
  /** The first fact that is no part of the scenario. */
  private beyond: Fact | undefined;

  constructor(
    private readonly turns: number,
    private readonly last: Phase,
    first: Phase,
  ) {
    if (turns > 1 || !this.isLate(first)) return;
    const en = "This phase is over before the scenario begins. Start at an earlier `phase`.";
    const zh = "局面开始时这个阶段已经过去了。请把 phase 改成更早的阶段。";
    throw fault("stop", "stop-too-soon", en, zh);
  }

  get isLastTurn(): boolean {
    return this.turnsBegun === this.turns;
  }

  /** Give it each step's facts once, in order. */
  isCrossedBy(facts: readonly Fact[]): boolean {
    this.beyond = facts.find((fact) => {
      if (fact.type === "turn-began") return ++this.turnsBegun > this.turns;
      const isPhase = fact.type === "phase-began" || fact.type === "phase-skipped";
      return isPhase && this.isLastTurn && this.isLate(fact.phase);
    });
    return this.beyond !== undefined;
  }

  /** The rules run on to their next question, so the last step may reach too far. */
  cut(steps: readonly Step<Command, Fact>[]): Step<Command, Fact>[] {
    return steps.map((step) => {
      const end = this.beyond ? step.facts.indexOf(this.beyond) : -1;
      return end < 0 ? step : { ...step, facts: step.facts.slice(0, end) };
    });
  }

  private isLate(phase: Phase): boolean {
    return phases.indexOf(phase) > phases.indexOf(this.last);
  }
}
