import { useMemo } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { Turn } from "../../../../services/engine/live/turn.ts";
import type { Command } from "../../../../services/games/sanguosha/rules/commands.ts";
import { evolve } from "../../../../services/games/sanguosha/rules/evolve.ts";
import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";
import type { WaitScene } from "../../../../services/games/sanguosha/rules/live.ts";
import type { ChoosePrompt, Prompt } from "../../../../services/games/sanguosha/rules/prompts.ts";
import { initialState, type State } from "../../../../services/games/sanguosha/rules/state.ts";
import type { SeatNames } from "../../../features/judge/seating/lineup.ts";
import { useRoom } from "../../../features/room/session.ts";
import { botName } from "../../../shared/people/bots.ts";

export interface LiveMatch {
  /** All that this device has been shown, and what it comes to. */
  readonly facts: readonly Fact[];
  readonly state: State;
  readonly names: SeatNames;
  /** Those that this device may answer and has not. */
  readonly prompts: readonly ChoosePrompt[];
  readonly waiting: readonly Seat[];
  /** Every other seat is a bot's, so there is nobody to hide anything from. */
  readonly alone: boolean;
}

/** The room's match, read as Sanguosha. */
export function useLiveMatch(): LiveMatch {
  const { sights, room, seat: own, unconfirmed, ...session } = useRoom();
  const turn = session.turn as Turn<Command, Fact, Prompt, WaitScene> | null;
  const facts = useMemo(() => sights.flat() as Fact[], [sights]);
  const state = useMemo(() => facts.reduce(evolve, initialState), [facts]);
  const names = room.seats.map(({ seat, name, holder }) => {
    return [seat, name ?? (holder === "bot" ? botName(seat) : undefined)];
  });
  const answered = [...(turn?.answers ?? []), ...unconfirmed].map(({ seat }) => seat);
  const prompts = (turn?.askings ?? [])
    .filter(({ seat }) => !answered.includes(seat) && room.seats[seat - 1]?.holder !== "bot")
    .flatMap((asking) => asking.prompts.filter((prompt) => prompt.type === "choose"));
  return {
    facts,
    state,
    names: Object.fromEntries(names),
    prompts,
    waiting: turn?.waitingFor ?? [],
    alone: own !== null && room.seats.every(({ seat, holder }) => seat === own || holder === "bot"),
  };
}
