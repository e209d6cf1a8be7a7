import { expect, test } from "vitest";
import { type Dice, seededDice, shuffle } from "../../../../services/engine/dice.ts";
import { roleOf } from "../../../../services/games/werewolf/roles/index.ts";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import { living } from "../../../../services/games/werewolf/rules/seats.ts";
import {
  daySkills,
  skillIds,
  skillsOf,
} from "../../../../services/games/werewolf/rules/skills/index.ts";
import { type Match, reason } from "../support/match.ts";
import { one } from "../support/random-match.ts";
import { pointsOf, sampleMatches } from "../support/sample-matches.ts";

/** A command, and whether the prompts offer it. */
type Offer = [Command, boolean];

function freeze<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const field of Object.values(value)) freeze(field);
  return Object.freeze(value);
}

/** Every command about one seat, each with whether the prompts offer it. */
function choicesAbout(match: Match, seat: number, other: number): Offer[] {
  const has = (seats: readonly number[] | undefined, one = seat) => seats?.includes(one) ?? false;
  const vote = match.prompt("vote");
  const shoot = match.prompt("shoot");
  const duel = match.prompt("duel");
  const orders = match.prompt("order")?.orders ?? [];
  return [
    [{ type: "disqualify", seats: [seat] }, has(match.prompt("disqualify")?.seats)],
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
  ];
}

/** Each skill of the board, and one other, on this seat: alone, with others, and with a card. */
function actsOn(match: Match, seat: number, dice: Dice): Offer[] {
  const { board } = match.state;
  const own = board
    .map(roleOf)
    .flatMap(skillsOf)
    .map(({ id }) => id);
  const others = shuffle(living(match.state), dice);
  const card = one(board, dice)?.role ?? "seer";
  const asked = match.prompt("act") ? own : [];
  return [...asked, one(skillIds, dice)].flatMap((skill) => {
    const prompt = match.prompts.find((each) => each.type === "act" && each.skill === skill);
    const {
      targets: offered = [],
      count = { least: 1, most: 1 },
      cards,
    } = prompt?.type === "act" ? prompt : {};
    const naming = [0, 1, 2, 3].map((length): Offer => {
      const targets = [seat, ...others].slice(0, length);
      const fits =
        length >= count.least && length <= count.most && new Set(targets).size === length;
      const isOffered = fits && !cards && targets.every((target) => offered.includes(target));
      return [{ type: "act", skill, targets }, prompt !== undefined && isOffered];
    });
    return [...naming, [{ type: "act", skill, card }, cards?.includes(card) ?? false] as Offer];
  });
}

function declarationsBy(match: Match, seat: number, other: number): Offer[] {
  return daySkills.flatMap(({ id: skill }): Offer[] => {
    const prompt = match.prompts.find((each) => each.type === "declare" && each.skill === skill);
    const own = prompt?.type === "declare" && prompt.seat === seat ? prompt : undefined;
    return [
      [{ type: "declare", skill, seat }, own !== undefined && !own.targets],
      [{ type: "declare", skill, seat, target: other }, own?.targets?.includes(other) ?? false],
    ];
  });
}

function choicesOfNoSeat(match: Match): Offer[] {
  const commands: Command[] = [
    ...(["deal", "nightfall", "pass", "close-speeches"] as const).map((type) => ({ type })),
    { type: "settle-debate", won: true },
    { type: "call-result", winner: "good", reason },
  ];
  // Where it does not change the count, a sheet may record it though no judge is asked.
  if (match.state.rules.sheriffPkVote === 1) commands.push({ type: "call-pk" });
  return commands.map((command) => [command, match.prompt(command.type) !== undefined]);
}

/** Every point of a few matches; of the rest, the first at which each set of prompts comes up. */
function* pointsToTry(): Generator<Match> {
  const tried = new Set<string>();
  for (const [index, whole] of sampleMatches().entries()) {
    for (const match of pointsOf(whole)) {
      const kind = `${match.at} ${match.prompts.map((each) => ("skill" in each ? each.skill : each.type))}`;
      if (index % 100 === 0 || !tried.has(kind)) yield match;
      tried.add(kind);
    }
  }
}

test("what the prompts offer is accepted; all else is refused in plain words, and changes nothing", () => {
  const dice = seededDice(1);
  const refusals = new Map<string, string>();
  for (const match of pointsToTry()) {
    // A frozen state makes any change to it throw.
    const { seats } = freeze(match.state);
    const offers = Array.from({ length: seats + 2 }, (_, seat) => {
      const other = dice(seats + 2);
      return [
        ...choicesAbout(match, seat, other),
        ...actsOn(match, seat, dice),
        ...declarationsBy(match, seat, other),
      ];
    });
    for (const [command, offered] of [...choicesOfNoSeat(match), ...offers.flat()]) {
      const decision = match.decide(command);
      if (!decision.ok) refusals.set(decision.refusal.message.zh, decision.refusal.message.en);
      if (decision.ok === offered && (decision.ok || !("facts" in decision))) continue;
      expect.unreachable(`${JSON.stringify(command)} at ${match.at}: offered ${offered}`);
    }
  }
  expect(refusals.size).toBeGreaterThan(500);
  for (const [zh, en] of refusals) {
    expect(zh.replaceAll("PK", "")).toMatch(/^[^a-z]+。$/i);
    expect(en).toMatch(/^(?!.*(undefined|null|custom:))[A-Z“].+\.$/);
  }
});
