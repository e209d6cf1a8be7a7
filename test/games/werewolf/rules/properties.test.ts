import fc from "fast-check";
import { expect, test } from "vitest";
import { evolveAll } from "../../../../services/engine/contract.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import { languages } from "../../../../services/engine/wording.ts";
import { makeBoardKey } from "../../../../services/games/werewolf/rules/board.ts";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { presets } from "../../../../services/games/werewolf/rules/presets.ts";
import { commandSchema } from "../../../../services/games/werewolf/rules/schema.ts";
import {
  allSeats,
  deathOf,
  enfranchised,
  living,
} from "../../../../services/games/werewolf/rules/seats.ts";
import { skillIds } from "../../../../services/games/werewolf/rules/skills/index.ts";
import { isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import { narrate } from "../../../../services/games/werewolf/words/narration.ts";
import { script } from "../../../../services/games/werewolf/words/script.ts";
import { Match, reason } from "../support/match.ts";
import { randomMatch } from "../support/random-match.ts";

function forSeeds(numRuns: number, holds: (seed: number) => void) {
  fc.assert(fc.property(fc.noShrink(fc.nat()), holds), { seed: 20260306, numRuns });
}

function freeze<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const field of Object.values(value)) freeze(field);
  return Object.freeze(value);
}

const sample = Array.from({ length: 400 }, (_, seed) => randomMatch(seed));

test("every match ends, with one result for each seat", () => {
  for (const { state, prompts } of sample) {
    expect(werewolf.result(state)?.seats.map(({ seat }) => seat)).toEqual(allSeats(state));
    expect(prompts).toEqual([]);
  }
});

test("most matches are ended by the rules, and between them they reach every preset and kind of fact", () => {
  expect(sample.filter(({ state }) => !state.ending?.called).length).toBeGreaterThan(250);
  const facts = sample.flatMap((match) => match.steps.flatMap((step) => step.facts));
  expect(new Set(facts.map((fact) => fact.type)).size).toBe(40);
  const boards = sample.map(({ state }) => makeBoardKey(state.board));
  expect(boards).toEqual(expect.arrayContaining(presets.map(({ board }) => makeBoardKey(board))));
  const causes = sample.flatMap(({ state }) => state.deaths.map(({ cause }) => cause));
  expect(new Set(causes).size).toBeGreaterThanOrEqual(17);
  const lost = facts.flatMap((fact) => (fact.type === "no-badge" ? fact.why : []));
  expect(new Set(lost).size).toBe(6);
});

test("folding the stored facts gives the live state", () => {
  for (const match of sample) {
    const stored = JSON.parse(JSON.stringify(match.steps.flatMap((step) => step.facts)));
    expect(evolveAll(werewolf, werewolf.initialState, stored)).toStrictEqual(match.state);
  }
});

test("the pinned commands pass their schema, and give the same match under other dice", () => {
  for (const match of sample.slice(0, 100)) {
    let again = new Match();
    for (const command of match.commands) {
      const decision = again.decide(commandSchema.parse(command), 99);
      if (!decision.ok) throw new Error(decision.refusal.code);
      again = new Match(evolveAll(werewolf, again.state, decision.facts));
    }
    expect(again.state).toEqual(match.state);
  }
});

test("nobody dies twice, no potion is used twice, and no night starts with a dead sheriff", () => {
  forSeeds(150, (seed) => {
    const { state } = randomMatch(seed, ({ state }) => {
      if (!isNight(state)) return;
      // One who leaves tonight, by a DQ, gives up the badge at dawn.
      const holder = state.sheriff;
      if (holder !== null && deathOf(state, holder)?.round !== state.round) {
        expect(enfranchised(state)).toContain(holder);
      }
      if (state.doomed || state.interlude) expect.unreachable("The day was left unfinished.");
    });
    expect(new Set(state.deaths.map(({ seat }) => seat)).size).toBe(state.deaths.length);
    const potions = state.acts.filter(({ skill }) => skill === "antidote" || skill === "poison");
    expect(new Set(potions.map(({ skill }) => skill)).size).toBe(potions.length);
    expect(new Set(potions.map(({ round }) => round)).size).toBe(potions.length);
  });
});

/** Every command about one seat, each with whether the prompts offer it. */
function choicesAbout(match: Match, seat: number, other: number): [Command, boolean][] {
  const has = (seats: readonly number[] | undefined, one = seat) => seats?.includes(one) ?? false;
  const vote = match.prompt("vote");
  const shoot = match.prompt("shoot");
  const duel = match.prompt("duel");
  const acts = skillIds.map((skill): [Command, boolean] => [
    { type: "act", skill, target: seat },
    match.prompts.some((it) => {
      const takesOne = it.type === "act" && (it.count?.least ?? 1) === 1;
      return takesOne && it.skill === skill && has(it.targets);
    }),
  ]);
  const orders = match.prompt("order")?.orders ?? [];
  return [
    ...acts,
    [{ type: "stand", seats: [seat] }, has(match.prompt("stand")?.seats)],
    [{ type: "withdraw", seat }, has(match.prompt("withdraw")?.seats)],
    [{ type: "explode", seat }, has(match.prompt("explode")?.seats)],
    [
      { type: "explode", seat, take: other },
      has(match.prompt("explode")?.takers) && other !== seat && has(living(match.state), other),
    ],
    [{ type: "duel", seat, target: other }, has(duel?.seats) && has(duel?.targets, other)],
    [{ type: "speak", seat }, has(match.prompt("speak")?.seats)],
    [{ type: "pass-badge", to: seat }, has(match.prompt("pass-badge")?.heirs)],
    [{ type: "move-badge", to: seat, reason }, has(match.prompt("move-badge")?.heirs)],
    [{ type: "put-out", seats: [seat], reason }, has(match.prompt("put-out")?.seats)],
    [{ type: "dawn", ruling: { deaths: [seat], reason } }, has(match.prompt("dawn")?.seats)],
    [{ type: "shoot", seat, target: other }, has(shoot?.seats) && has(shoot?.targets, other)],
    [{ type: "vote", ballots: { [seat]: other } }, has(vote?.voters) && has(vote?.targets, other)],
    [{ type: "vote", ballots: null, ruling: { seat, reason } }, has(vote?.rulable)],
    [
      { type: "claim", claim: { kind: "side", seat, target: 1 } },
      has(match.prompt("claim")?.seats),
    ],
    [
      { type: "order", first: seat, direction: "up" },
      orders.some(({ first, direction }) => first === seat && direction === "up"),
    ],
    ...(["deal", "nightfall", "pass", "close-speeches"] as const).map((type) => {
      return [{ type }, match.prompt(type) !== undefined] as [Command, boolean];
    }),
  ];
}

test("what the prompts offer is accepted; all else is refused, and changes nothing", () => {
  forSeeds(40, (seed) => {
    const dice = seededDice(seed);
    randomMatch(seed, (match) => {
      // A frozen state makes any change to it throw.
      freeze(match.state);
      for (let seat = 0; seat <= match.state.seats + 1; seat++) {
        for (const [command, offered] of choicesAbout(match, seat, dice(match.state.seats + 2))) {
          const decision = match.decide(command);
          if (decision.ok === offered && (decision.ok || !("facts" in decision))) continue;
          expect.unreachable(`${JSON.stringify(command)} at ${match.at}: offered ${offered}`);
        }
      }
    });
  });
});

test("no sentence has a gap in it, and no id reaches a Chinese one", () => {
  for (const match of sample.slice(0, 40)) {
    const told = match.steps.flatMap((step) => step.facts.flatMap((fact) => narrate(fact) ?? []));
    const said = match.steps.flatMap((_, index) => script(match.steps.slice(0, index + 1)));
    for (const words of [...told, ...said.map((line) => line.words)]) {
      for (const language of languages) {
        expect(words[language]).not.toMatch(
          /undefined|null|custom:|\[object|^号|[是请]号|seats [.,:]/i,
        );
      }
      expect(words.zh.replace(/PK|a ruled vote/g, "")).not.toMatch(/[a-z]/i);
    }
  }
});
