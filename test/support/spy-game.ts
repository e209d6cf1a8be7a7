import { z } from "zod";
import type { Game } from "../../services/engine/contract.ts";
import { accept, refusal, refuse } from "../../services/engine/refusal.ts";
import type { Text } from "../../services/engine/text.ts";
import { textSchema } from "../../services/engine/text-schema.ts";
import type { PlayableGame } from "../../services/games/server-game.ts";
import { results } from "../../services/games/werewolf/rules/result/result-only.ts";

type Move =
  | { type: "deal"; spy?: number }
  | { type: "whisper"; words: Text }
  | { type: "say"; words: Text }
  | { type: "accuse"; seat: number };

interface State {
  spy: number;
  accused: number | null;
}

const seats = [1, 2, 3, 4];

const evolve = (state: State, fact: Move): State => {
  if (fact.type === "deal") return { ...state, spy: fact.spy ?? 0 };
  return fact.type === "accuse" ? { ...state, accused: fact.seat } : state;
};

/** The least game with a secret, to show that the log and the routes need no Werewolf. */
const game: Game<State, Move, Move> = {
  results,
  id: "spy",
  versions: { results: 1, rollups: 1, ratings: 1, scores: 1, moments: 1, curves: 1 },
  initialState: { spy: 0, accused: null },
  decide(state, command, { dice }) {
    if (state.accused) return refuse(refusal("over", "It is over.", "已结束。"));
    if (command.type !== "deal") return accept(command);
    return accept({ type: "deal", spy: command.spy ?? dice(seats.length) + 1 });
  },
  evolve,
  observe: evolve,
  view(fact, _state, viewer) {
    if (viewer === "judge") return fact;
    if (fact.type === "whisper") return null;
    return fact.type === "deal" ? { type: "deal" } : fact;
  },
  prompts: () => [],
  live: {
    clocks: {},
    wait: () => null,
    take: () => ({ ok: true }),
    close: () => ({ type: "deal" }),
    inPlay: () => true,
  },
  outline: ({ accused }) => ({
    seats: seats.length,
    board: "one-spy",
    round: 1,
    over: accused !== null,
  }),
  result({ spy, accused }) {
    if (!accused) return null;
    const winner = spy === accused ? "town" : "spy";
    const resultOf = (seat: number) => {
      const side = seat === spy ? "spy" : "town";
      return {
        seat,
        role: side,
        side,
        won: side === winner,
        survived: seat !== accused,
        figures: {},
      };
    };
    return { winner, figures: { accused }, seats: seats.map(resultOf) };
  },
  positionKey: () => "talk",
  skipCommand: () => null,
  withDraws: (command, facts) => facts[0] ?? command,
};

export const spyGame: PlayableGame = {
  game,
  bot: { answer: () => null },
  commandSchema: z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal("deal"), spy: z.int().optional() }),
    z.strictObject({ type: z.enum(["whisper", "say"]), words: textSchema(10_000) }),
    z.strictObject({ type: z.literal("accuse"), seat: z.int() }),
  ]),
};

export const say = (text: string) => ({ type: "say", words: { text } });
export const whisper = (text: string) => ({ type: "whisper", words: { text } });
export const accuse = (seat: number) => ({ type: "accuse", seat });

/** The spy is in seat 2. `players` take the seats in order. */
export function opening(players: string[] = [], more: object = {}) {
  return {
    type: "open",
    setUp: { type: "deal", spy: 2 },
    title: null,
    playedOn: "2026-03-06",
    kind: "official",
    players: players.map((player, index) => ({ seat: index + 1, player })),
    ...more,
  };
}

/** The body of `POST /matches`. The commands' ids are `c0`, `c1` and so on. */
export function spyMatch(...commands: { type: string }[]) {
  const submissions = commands.map((command, index) => ({ id: `c${index}`, command }));
  return { id: crypto.randomUUID(), game: "spy", submissions };
}
