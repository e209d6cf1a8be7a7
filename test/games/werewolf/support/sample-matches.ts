import { evolveAll } from "../../../../services/engine/contract.ts";
import { type Dice, seededDice } from "../../../../services/engine/dice.ts";
import { customId } from "../../../../services/engine/typed-name.ts";
import {
  type CustomEffect,
  customEffects,
  repeatLimits,
  seatsForEffect,
} from "../../../../services/games/werewolf/roles/custom-rule.ts";
import { builtInRoles } from "../../../../services/games/werewolf/roles/index.ts";
import { groups, type Role } from "../../../../services/games/werewolf/roles/role.ts";
import { boardFault } from "../../../../services/games/werewolf/rules/board.ts";
import type { CardChoice, Command } from "../../../../services/games/werewolf/rules/commands.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { presets } from "../../../../services/games/werewolf/rules/presets.ts";
import { customRuleSchema } from "../../../../services/games/werewolf/rules/schema.ts";
import { living } from "../../../../services/games/werewolf/rules/seats.ts";
import { skillsOf } from "../../../../services/games/werewolf/rules/skills/index.ts";
import { causeNames, noBadgeReasons } from "../../../../services/games/werewolf/words/names.ts";
import { cardsOf, Match } from "./match.ts";
import {
  mixedBoard,
  one,
  playOut,
  randomCommand,
  randomMatch,
  randomRules,
} from "./random-match.ts";

// The random matches on which the rules' properties are held. FUPAN_SEEDS asks for more of them.

const seeds = Number(process.env.FUPAN_SEEDS ?? 60);

function customCard(effect: CustomEffect | undefined, dice: Dice): CardChoice {
  const called = builtInRoles.filter(({ call }) => call);
  const rule = customRuleSchema.parse({
    before: one(called, dice).id,
    fromNight: 1 + dice(2),
    seats: (effect && seatsForEffect[effect]) ?? 1 + dice(3),
    repeats: one(repeatLimits, dice),
    announced: dice(3) === 0,
    ...(dice(2) === 0 && { uses: 1 + dice(2) }),
    ...(effect && { effect }),
  });
  const card = { role: customId("异士"), group: one(groups, dice), count: 1, rule };
  return boardFault([card, ...cardsOf("WW VVV")]) ? customCard(effect, dice) : card;
}

/** Now and then what a judge may enter unprompted: another answer, or a knife that is no kill. */
function judgesCommand(match: Match, dice: Dice): Command {
  const command = randomCommand(match, dice);
  if (command.type !== "act" || dice(8) > 0) return command;
  const { board } = match.state;
  const answers = [{ finding: "wolf" }, { role: one(board, dice).role }, { answer: true }] as const;
  const others: Command[] = [
    ...answers.map((shown) => ({ ...command, shown })),
    ...living(match.state).map((attempt) => ({ type: "pass", attempt }) as const),
  ];
  return others.find((other) => !match.refusalOf(other)) ?? command;
}

function matchOn(board: readonly CardChoice[], dice: Dice, rules = {}): Match {
  const start = new Match().do({
    type: "set-up",
    board,
    rules: { ...randomRules(dice), ...rules },
  });
  return playOut(start, (match) => judgesCommand(match, dice));
}

/** This role among any others, half of the time beside a custom one with a skill. */
function mixedMatch({ id }: Role, seed: number): Match {
  const dice = seededDice(seed);
  const custom = seed % 2 === 0 ? [] : [customCard(customEffects[seed % 7], dice)];
  return matchOn(mixedBoard(dice, [{ role: id, count: 1 }, ...custom]), dice);
}

/** Its own board with few plain cards, where a skill that needs a last wolf comes up sooner. */
function smallBoardWith({ id }: Role): CardChoice[] {
  const own = presets.find((preset) => preset.board.some(({ role }) => role === id));
  const board = own?.board ?? [...cardsOf("WW VVV seer"), { role: id, count: 1 }];
  const boards = [1, 2, 3].map((most) => {
    return board.map((card: CardChoice) => {
      return { ...card, count: Math.min(card.count, card.group === "wolf" ? most : 3) };
    });
  });
  return boards.find((small) => !boardFault(small)) ?? [];
}

/** The ids of the skills, of night or day, that were used. */
export function skillsUsedIn({ state }: Match): string[] {
  return [...state.acts, ...state.declarations].map(({ skill }) => skill);
}

/** The first match that `reaches` something rare, on these roles' boards, if one comes soon enough. */
function firstMatch(roles: readonly Role[], reaches: (match: Match) => boolean): Match[] {
  for (let seed = 0; seed < 3_000; seed++) {
    const dice = seededDice(seed);
    const board = smallBoardWith(one(roles, dice));
    // Some skills need a role that the board lacks, to learn from.
    const lacked = builtInRoles.find(({ id }) => !board.some(({ role }) => role === id));
    const guest = lacked && seed % 2 === 1 ? [{ role: lacked.id, count: 1 }] : [];
    const match = matchOn([...board, ...guest], dice, { winRule: "all" });
    if (reaches(match)) return [match];
  }
  return [];
}

function makeSample(): Match[] {
  const sample = Array.from({ length: seeds }, (_, seed) => [
    randomMatch(seed),
    mixedMatch(builtInRoles[Math.floor(seed / 2) % builtInRoles.length] as Role, seed),
  ]).flat();
  sample.push(...presets.map(({ board, rules }, seed) => matchOn(board, seededDice(seed), rules)));
  const ensure = (roles: readonly Role[], reaches: (match: Match) => boolean) => {
    if (!sample.some(reaches)) sample.push(...firstMatch(roles, reaches));
  };
  for (const role of builtInRoles) {
    for (const { id } of [...skillsOf(role), ...(role.daySkills ?? [])]) {
      ensure([role], (match) => skillsUsedIn(match).includes(id));
    }
  }
  for (const cause of Object.keys(causeNames).filter((each) => each !== "hidden")) {
    ensure(builtInRoles, ({ state }) => state.deaths.some((death) => death.cause === cause));
  }
  for (const why of Object.keys(noBadgeReasons)) {
    ensure(builtInRoles, ({ state }) => state.election.lost === why);
  }
  return sample;
}

let sample: readonly Match[] | undefined;

/** Whole matches that between them deal every role, play every preset and use every skill. */
export function sampleMatches(): readonly Match[] {
  sample ??= makeSample();
  return sample;
}

/** The match as it stood before each of its steps. */
export function* pointsOf({ steps }: Match): Generator<Match> {
  let state = werewolf.initialState;
  for (const [index, { facts }] of steps.entries()) {
    yield new Match(state, steps.slice(0, index));
    state = evolveAll(werewolf, state, facts);
  }
}
