import { useMemo } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { SeenStep } from "../../../../services/engine/history/feed.ts";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import { heldTypes } from "../../../../services/games/werewolf/rules/live/held.ts";
import type { Prompt } from "../../../../services/games/werewolf/rules/prompts.ts";
import type { SeatNames } from "../../../features/judge/seating/lineup.ts";
import type { UnconfirmedAnswer } from "../../../features/room/connection/answer-queue.ts";
import { useRoom } from "../../../features/room/session.ts";
import { botName } from "../../../shared/people/bots.ts";
import {
  type Knowledge,
  knowledgeAs,
  knowledgeOf,
  type LiveTurn,
  withLatestVote,
} from "./knowledge.ts";
import type { Hearers } from "./lines.ts";

export interface LiveMatch {
  /** All that this device has been shown. */
  readonly own: Knowledge;
  /** What the whole table knows. Whatever a neighbour may see or hear is drawn from this alone. */
  readonly common: Knowledge;
  readonly hearers: Hearers;
  readonly turn: LiveTurn | null;
  readonly names: SeatNames;
  promptsOf(seat: Seat): readonly Prompt[];
  /** The seat's standing answer in this wait, whether the server holds it or it is on its way. */
  answerOf(seat: Seat): Command | null;
  answer(seat: Seat, command: Command): Promise<boolean>;
}

/** The room's match, read as Werewolf. */
export function useLiveMatch(): LiveMatch {
  const session = useRoom();
  const turn = session.turn as LiveTurn | null;
  const [fed, vote] = [session.sights as readonly SeenStep<Fact>[], turn?.latestVote];
  const sights = useMemo(() => withLatestVote(fed, vote), [fed, vote]);
  const unconfirmed = session.unconfirmed as readonly UnconfirmedAnswer<Command>[];
  const own = useMemo(() => knowledgeOf(sights), [sights]);
  const common = useMemo(() => knowledgeAs(sights, "spectator"), [sights]);
  const names = session.room.seats.map(({ seat, name, holder }) => {
    return [seat, name ?? (holder === "bot" ? botName(seat) : undefined)];
  });
  return {
    own,
    common,
    hearers: { state: common.state, judged: session.room.settings.judged },
    turn,
    names: Object.fromEntries(names),
    promptsOf: (seat) => turn?.askings.find((asking) => asking.seat === seat)?.prompts ?? [],
    answerOf(seat) {
      const coming = unconfirmed.filter(({ command }) => heldTypes.includes(command.type));
      const given = [...(turn?.answers ?? []), ...coming];
      return given.findLast((answer) => answer.seat === seat)?.command ?? null;
    },
    answer: (seat, command) => session.connection.answer(seat, command),
  };
}
