import { describe, expect, test } from "vitest";
import { evolveAll } from "../../../../services/engine/contract.ts";
import { languages } from "../../../../services/engine/wording.ts";
import { customEffects } from "../../../../services/games/werewolf/roles/custom-rule.ts";
import { builtInRoles } from "../../../../services/games/werewolf/roles/index.ts";
import { makeBoardKey } from "../../../../services/games/werewolf/rules/board.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { switches, switchNames } from "../../../../services/games/werewolf/rules/house-rules.ts";
import { presets } from "../../../../services/games/werewolf/rules/presets.ts";
import { commandSchema } from "../../../../services/games/werewolf/rules/schema.ts";
import {
  allSeats,
  deathOf,
  enfranchised,
} from "../../../../services/games/werewolf/rules/seats.ts";
import { daySkills, skillIds } from "../../../../services/games/werewolf/rules/skills/index.ts";
import { isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import { causeNames, noBadgeReasons } from "../../../../services/games/werewolf/words/names.ts";
import { narrate } from "../../../../services/games/werewolf/words/narration.ts";
import { script } from "../../../../services/games/werewolf/words/script.ts";
import { Match } from "../support/match.ts";
import { pointsOf, sampleMatches, skillsUsedIn } from "../support/sample-matches.ts";

const sample = sampleMatches();

test("every match ends, with one result for each seat", () => {
  for (const { state, prompts } of sample) {
    expect(werewolf.result(state)?.seats.map(({ seat }) => seat)).toEqual(allSeats(state));
    expect(prompts).toEqual([]);
  }
});

describe("between them the matches reach", () => {
  const states = sample.map(({ state }) => state);
  const facts = sample.flatMap((match) => match.steps.flatMap((step) => step.facts));
  const missing = (wanted: readonly unknown[], found: readonly unknown[]) => {
    return wanted.filter((each) => !found.includes(each));
  };

  test("an end by the rules, mostly, and for each kind of winner", () => {
    const winners = states.flatMap(({ ending }) => (ending?.called ? [] : ending?.winner));
    expect(winners.length).toBeGreaterThan(sample.length * 0.625);
    expect(new Set(winners)).toEqual(new Set(["wolves", "good", "other"]));
  });

  test("every preset, role and value of a switch", () => {
    const boards = states.map(({ board }) => makeBoardKey(board));
    expect(
      missing(
        presets.map(({ board }) => makeBoardKey(board)),
        boards,
      ),
    ).toEqual([]);
    const dealt = states.flatMap(({ roles }) => Object.values(roles));
    expect(
      missing(
        builtInRoles.map(({ id }) => id),
        dealt,
      ),
    ).toEqual([]);
    for (const name of switchNames) {
      expect(
        missing(
          switches[name],
          states.map(({ rules }) => rules[name]),
        ),
        name,
      ).toEqual([]);
    }
  });

  test("every skill of night and day, and every effect of a custom role", () => {
    const wanted = [...skillIds, ...daySkills.map(({ id }) => id)];
    expect(missing(wanted, sample.flatMap(skillsUsedIn))).toEqual([]);
    const effects = states.flatMap(({ board, acts }) => {
      return board
        .filter(({ role }) => acts.some(({ skill }) => skill === role))
        .map(({ rule }) => rule?.effect);
    });
    expect(missing(customEffects, effects)).toEqual([]);
  });

  test("every cause of death, kind of fact and way to lose the badge", () => {
    const causes = states.flatMap(({ deaths }) => deaths.map(({ cause }) => cause));
    expect(missing(Object.keys(causeNames), causes)).toEqual(["hidden"]);
    expect(new Set(facts.map((fact) => fact.type)).size).toBe(41);
    const lost = facts.flatMap((fact) => (fact.type === "no-badge" ? fact.why : []));
    expect(missing(Object.keys(noBadgeReasons), lost)).toEqual([]);
  });

  test("cards entered as eyes open, with spare ones too", () => {
    const commands = sample.flatMap(({ steps }) => steps.map(({ command }) => command.type));
    expect(missing(["identify", "set-aside"], commands)).toEqual([]);
  });
});

test("folding the stored facts gives the live state", () => {
  for (const match of sample) {
    const stored = JSON.parse(JSON.stringify(match.steps.flatMap((step) => step.facts)));
    expect(evolveAll(werewolf, werewolf.initialState, stored)).toStrictEqual(match.state);
  }
});

test("the pinned commands pass their schema, and give the same match under other dice", () => {
  for (const match of sample.filter((_, index) => index % 3 === 0)) {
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
  for (const match of sample) {
    for (const { state } of pointsOf(match)) {
      if (!isNight(state)) continue;
      // One who leaves tonight, by a DQ, gives up the badge at dawn.
      const holder = state.sheriff;
      if (holder !== null && deathOf(state, holder)?.round !== state.round) {
        if (!enfranchised(state).includes(holder))
          expect.unreachable(`Seat ${holder} has the badge.`);
      }
      if (state.doomed || state.interlude || state.delayed.length > 0)
        expect.unreachable("The day was left unfinished.");
    }
    const { state } = match;
    expect(new Set(state.deaths.map(({ seat }) => seat)).size).toBe(state.deaths.length);
    const potions = state.acts.filter(({ skill }) => skill === "antidote" || skill === "poison");
    expect(new Set(potions.map(({ skill }) => skill)).size).toBe(potions.length);
    expect(new Set(potions.map(({ round }) => round)).size).toBe(potions.length);
  }
});

test("no sentence has a gap in it, and no id reaches a Chinese one", () => {
  for (const match of sample.filter((_, index) => index % 7 === 0)) {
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
