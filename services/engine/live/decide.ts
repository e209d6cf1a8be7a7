import type { Context, Game, Typed } from "../contract.ts";
import type { MatchRecord } from "../history/record.ts";
import { noSuchSeat } from "../history/refusals.ts";
import { accept, type Decision, refuse } from "../refusal.ts";
import type { LiveCommand, LiveFact } from "./events.ts";
import * as refusals from "./refusals.ts";

export function decideLive<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  { live, state }: MatchRecord<State, Command, Fact>,
  command: LiveCommand<Command>,
  context: Context,
): Decision<LiveFact<Command, Fact>> {
  if (command.type === "go-live") {
    const { settings, bots } = command;
    return live ? refuse(refusals.alreadyLive) : accept({ type: "went-live", settings, bots });
  }
  if (!live) return refuse(refusals.notLive);
  switch (command.type) {
    case "hold": {
      const taken = game.live.take(state, command.seat, command.command, context);
      if (!taken.ok) return taken;
      return taken.held ? accept({ type: "held", held: taken.held }) : refuse(refusals.notAsked);
    }
    case "pause": {
      if (live.pause) return refuse(refusals.paused);
      const asked = Date.parse(command.since ?? context.now);
      const since = new Date(Math.max(asked, live.window.openedAt, live.runningSince));
      return accept({ type: "clock-stopped", cause: command.cause, since: since.toISOString() });
    }
    case "resume":
      return live.pause ? accept({ type: "clock-restarted" }) : refuse(refusals.notPaused);
    case "add-time":
      return accept({ type: "time-added", seconds: command.seconds });
    case "seat-bot": {
      const { seat, bot } = command;
      if (seat < 1 || seat > game.outline(state).seats) return refuse(noSuchSeat(seat));
      return accept({ type: "bot-seated", seat, bot });
    }
    case "change-phone":
      return accept({ type: "phone-changed", seat: command.seat });
    case "break-off":
      return accept({ type: "broke-off" });
  }
}
