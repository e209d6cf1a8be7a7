import { evolveAll, type Viewer } from "../../../../../services/engine/contract.ts";
import { deckOf } from "../../../../../services/games/werewolf/rules/board.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../../../../services/games/werewolf/rules/facts.ts";
import { werewolf } from "../../../../../services/games/werewolf/rules/game.ts";
import { awakeAt, currentCall } from "../../../../../services/games/werewolf/rules/night/calls.ts";
import type { PromptOf } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { living } from "../../../../../services/games/werewolf/rules/seats.ts";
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

/** Another seat's use of these changes nothing, and would only multiply the work. */
const looks = "commune inspect model copied-check copied-commune ask".split(" ");
/** What was done with these is forgotten by the next night. */
const passing = [...looks, "check", "knife", "hunt", "gaze", "scry", "bite", "sniff", "reswap"];
/** And with these by the night after. */
const nightly = "guard copied-guard dream charm fear silence mask eclipse deal betray".split(" ");

/** By day, two states with the same key play on alike. */
function keyOf(state: State, at: number): string {
  const { acts, round, doomed, delayed, overtaken, deaths, statuses, unannounced } = state;
  const apart = state.spare.length > 0 ? 1 : 0;
  const lasting = acts.filter((act) => {
    if (passing.includes(act.skill)) return false;
    return !nightly.includes(act.skill) || act.round >= round - apart;
  });
  const today = deaths.filter((death) => death.round === round);
  const idle = state.passes.filter(({ call, round: night }) => {
    return night === round && (state.rules.idleNights === "limited" || call === "trickster");
  });
  const moved = state.diversions.filter(
    ({ skill, by }) => !passing.includes(skill) || by === "eclipse",
  );
  return JSON.stringify([
    at,
    lasting,
    doomed,
    delayed,
    overtaken,
    today,
    statuses,
    unannounced,
    idle,
    moved,
  ]);
}

function subsets(seats: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return seats.flatMap((seat, place) => {
    return subsets(seats.slice(place + 1), size - 1).map((rest) => [seat, ...rest]);
  });
}

function acts({ skill, targets, count, cards }: PromptOf<"act">): Command[] {
  if (cards) return cards.map((card) => ({ type: "act", skill, card }));
  if (!count) return targets.map((target) => ({ type: "act", skill, target }));
  if (count.most === 0) return [{ type: "act", skill }];
  const sizes = [...new Set([count.least, count.most])];
  return sizes.flatMap((size) =>
    subsets(targets, size).map((some) => ({ type: "act", skill, targets: some })),
  );
}

function nightCommands(state: State, viewer: Viewer): Command[] {
  const isAvenged = state.board.some(({ role }) => role === "evil-knight");
  const attempts = (state.rules.selfKnife === "plain" ? living(state) : []).map(
    (attempt): Command => ({ type: "pass", attempt }),
  );
  return werewolf.prompts(state, "judge").flatMap((prompt): Command[] => {
    if (prompt.type === "pass") return [{ type: "pass" }, ...attempts];
    if (prompt.type === "dawn") return [{ type: "dawn" }];
    if (prompt.type !== "act") return [];
    const isIdle = looks.includes(prompt.skill) || (prompt.skill === "check" && !isAvenged);
    return isIdle && !awakeAt(state, currentCall(state)).includes(viewer) ? [] : acts(prompt);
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
  const deals = orders(deckOf(table.board)).map((cards) => cards.slice(0, table.seats).join());
  const reaches = [...new Set(deals)]
    .map((deal) => deal.split(","))
    .map((roles) => {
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
