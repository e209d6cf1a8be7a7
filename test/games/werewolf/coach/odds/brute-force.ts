import { evolveAll, type Viewer } from "../../../../../services/engine/contract.ts";
import { deckOf } from "../../../../../services/games/werewolf/rules/board.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../../../../services/games/werewolf/rules/facts.ts";
import { werewolf } from "../../../../../services/games/werewolf/rules/game.ts";
import { awakeAt, currentCall } from "../../../../../services/games/werewolf/rules/night/calls.ts";
import { isNight } from "../../../../../services/games/werewolf/rules/stage.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import type { Match } from "../../support/match.ts";

// The definition itself, sharing nothing with the solver: under each deal, try every legal command
// at every call of the night with the real `decide`, and compare what the real `view` lets through.

const context = { now: "", dice: () => 0 };

function orders(cards: readonly string[]): string[][] {
  if (cards.length === 0) return [[]];
  return [...new Set(cards)].flatMap((first) => {
    return orders(cards.toSpliced(cards.indexOf(first), 1)).map((rest) => [first, ...rest]);
  });
}

/** The end shows who won, and no cards. */
function shown(state: State, facts: readonly Fact[], viewer: Viewer): string[] {
  return facts.flatMap((fact) => {
    const seen = werewolf.view(fact, state, viewer);
    state = werewolf.evolve(state, fact);
    return seen ? JSON.stringify(seen.type === "ended" ? seen.ending.winner : seen) : [];
  });
}

const looks = ["check", "commune", "inspect", "model", "copied-check", "copied-commune"];
const nightly = [...looks, "knife", "guard", "copied-guard", "dream", "charm", "fear"];

/** By day, two states with the same key play on alike. */
function keyOf({ acts, round, doomed, overtaken, deaths }: State, at: number): string {
  const lasting = acts.filter(
    (act) => !nightly.includes(act.skill) || (act.round === round && act.skill !== "knife"),
  );
  const today = deaths.filter((death) => death.round === round);
  return JSON.stringify([at, lasting, doomed, overtaken, today]);
}

function nightCommands(state: State, viewer: Viewer): Command[] {
  return werewolf.prompts(state, "judge").flatMap((prompt): Command[] => {
    if (prompt.type === "pass" || prompt.type === "dawn") return [{ type: prompt.type }];
    if (prompt.type !== "act") return [];
    // Another seat's look at a card changes nothing, and would only multiply the work.
    if (looks.includes(prompt.skill) && !awakeAt(state, currentCall(state)).includes(viewer))
      return [];
    return prompt.targets.map((target) => ({ type: "act", skill: prompt.skill, target }));
  });
}

/**
 * For each number of steps from 2 on, the deals that fit what `viewer` saw of them. The match must
 * have its cards assigned in its second step, and only `act`, `pass` and `dawn` at night.
 */
export function dealsThatFit(match: Match, viewer: Viewer): Map<number, string[][]> {
  const seen: string[] = [];
  const lengths: number[] = [];
  const openly = new Map<number, Command>();
  let truth = werewolf.initialState;
  for (const { command, facts } of match.steps) {
    if (!isNight(truth)) openly.set(seen.length, command);
    seen.push(...shown(truth, facts, viewer));
    lengths.push(seen.length);
    truth = evolveAll(werewolf, truth, facts);
  }

  const tried = new Set<string>();

  /** How much of what was seen can be shown from here on. */
  function reach(state: State, at: number, commands?: Command[]): number {
    if (!isNight(state)) {
      const key = keyOf(state, at);
      if (tried.has(key)) return at;
      tried.add(key);
    }
    const open = openly.get(at);
    let furthest = at;
    for (const command of commands ??
      (isNight(state) ? nightCommands(state, viewer) : open ? [open] : [])) {
      if (furthest === seen.length) break;
      const decision = werewolf.decide(state, command, context);
      const sights = decision.ok ? shown(state, decision.facts, viewer) : [];
      if (!decision.ok || sights.some((sight, index) => sight !== seen[at + index])) continue;
      const next = at + sights.length;
      // A step is seen whole: one that shows less than the real one did is another step.
      if (!lengths.includes(next)) continue;
      furthest = Math.max(furthest, reach(evolveAll(werewolf, state, decision.facts), next));
    }
    return furthest;
  }

  const table = evolveAll(werewolf, werewolf.initialState, match.steps[0].facts);
  const reaches = orders(deckOf(table.board)).map((roles) => {
    tried.clear();
    return { roles, reached: reach(table, lengths[0], [{ type: "assign", roles }]) };
  });
  const fitting = lengths.map((length, index): [number, string[][]] => {
    return [
      index + 1,
      reaches.filter(({ reached }) => reached >= length).map(({ roles }) => roles),
    ];
  });
  return new Map(fitting.slice(1));
}
