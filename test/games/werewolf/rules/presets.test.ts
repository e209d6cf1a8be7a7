import { describe, expect, test } from "vitest";
import { seededDice } from "../../../../services/engine/dice.ts";
import { roleAt } from "../../../../services/games/werewolf/roles/index.ts";
import { deckOf } from "../../../../services/games/werewolf/rules/board.ts";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import { cardsToIdentify } from "../../../../services/games/werewolf/rules/night/calls.ts";
import { presets } from "../../../../services/games/werewolf/rules/presets.ts";
import type { PromptOf } from "../../../../services/games/werewolf/rules/prompts.ts";
import { allSeats, holdingsOf } from "../../../../services/games/werewolf/rules/seats.ts";
import { drawSpare, without } from "../../../../services/games/werewolf/rules/spare.ts";
import { callId, isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import { script } from "../../../../services/games/werewolf/words/script.ts";
import { Match } from "../support/match.ts";
import { bytesFor } from "../support/paired-worlds.ts";
import { randomAnswer } from "../support/random-match.ts";

/** Plays to dawn, with every skill used at random. */
function busyNight(dusk: Match, seed: number): Match {
  const dice = seededDice(seed);
  let match = dusk.do({ type: "nightfall" });
  while (isNight(match.state)) {
    const act = match.prompt("act");
    const idle = match.at === "daybreak" ? "dawn" : "pass";
    match = match.do(act ? randomAnswer(match.state, act, dice) : { type: idle });
  }
  return match;
}

/** The same night, with each card entered when the console asks for it. */
function asEyesOpen(start: Match, dealt: Match): Match {
  const acts = dealt.commands.filter((command) => command.type === "act");
  const { spare } = dealt.state;
  const ready = spare.length > 0 ? start.do({ type: "set-aside", cards: spare }) : start;
  let match = ready.do({ type: "nightfall" });
  for (let { stage } = match.state; stage.name === "call"; { stage } = match.state) {
    const cards = deckOf(cardsToIdentify(match.state, callId(stage)));
    const holdings = holdingsOf(dealt.state).filter(({ role }) => cards.includes(role));
    const act = acts.find((command) => !match.refusalOf(command)) ?? ({ type: "pass" } as const);
    match = match.do(cards.length > 0 ? { type: "identify", holdings } : act);
  }
  return match.do({ type: "dawn" });
}

/** A skill that must be used, on the first card or the lowest seats but `viewer`. */
function owedAct({ skill, targets, count, cards }: PromptOf<"act">, viewer: number): Command {
  if (cards) return { type: "act", skill, card: cards[0] };
  const others = targets.filter((seat) => seat !== viewer);
  return { type: "act", skill, targets: others.slice(0, count?.least ?? 1) };
}

describe.each(presets)("$id", ({ board, rules }) => {
  const start = new Match().do({ type: "set-up", board, rules });
  const deck = without(deckOf(board), drawSpare(board, deckOf(board), seededDice(2)));
  const dealt = (roles = deck) => start.do({ type: "assign", roles });

  test("cards entered as eyes open give the same night, and each seat the same knowledge", () => {
    for (const seed of [1, 2, 3]) {
      const known = busyNight(dealt(), seed);
      const entered = asEyesOpen(start, known);
      expect(entered.state).toEqual(known.state);
      for (const seat of allSeats(known.state)) {
        expect(entered.knownTo(seat)).toEqual(known.knownTo(seat));
      }
    }
  });

  test("no role can tell where the cards are that it has not been shown", () => {
    const asleep = (roles: string[], viewer: number) => {
      let match = dealt(roles).do({ type: "nightfall" });
      while (match.at !== "daybreak") {
        const owed = match.prompt("pass") ? undefined : match.prompt("act");
        match = match.do(owed ? owedAct(owed, viewer) : { type: "pass" });
      }
      return match.do({ type: "dawn" });
    };
    for (const viewer of new Set(deck.map((role) => deck.indexOf(role) + 1))) {
      const usual = asleep(deck, viewer);
      const { wakesWith, meetsPackAt } = roleAt(usual.state, viewer) ?? {};
      const unknown = allSeats(usual.state).filter((seat) => {
        const isMate = (wakesWith ?? meetsPackAt) && roleAt(usual.state, seat)?.wakesWith;
        return seat !== viewer && !isMate;
      });
      const turned = deck.map((role, index) => {
        const place = unknown.indexOf(index + 1);
        return place < 0 ? role : deck[unknown[(place + 1) % unknown.length] - 1];
      });
      expect(turned).not.toEqual(deck);
      expect(bytesFor(asleep(turned, viewer), viewer)).toBe(bytesFor(usual, viewer));
    }
  });

  test("the judge says the same aloud at night, whatever is done", () => {
    const aloud = (seed: number) => {
      const { steps } = busyNight(dealt(), seed);
      const lines = steps.slice(0, -1).flatMap((_, index) => script(steps.slice(0, index + 1)));
      return lines.filter(({ kind }) => kind === "say");
    };
    expect(aloud(1)).toEqual(aloud(2));
  });
});
