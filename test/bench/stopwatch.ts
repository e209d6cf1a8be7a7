import type { Command } from "../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../services/games/werewolf/rules/facts.ts";
import type { Prompt } from "../../services/games/werewolf/rules/prompts.ts";
import type { State } from "../../services/games/werewolf/rules/state.ts";
import type { FromRoom } from "../../services/rooms/messages.ts";
import type { BotPhone } from "../../services/simulation/remote/bot-phone.ts";

export type WerewolfPhone = BotPhone<State, Command, Fact, Prompt>;
export type Heard = FromRoom<Command, Fact, Prompt>;

export interface Times {
  /** In milliseconds, from each move's send to its arrival at the last seat that may see it. */
  arrivals: number[];
  refused: number;
  /** Moves that some seat has yet to be shown. */
  underWay: number;
}

interface Move {
  id: string;
  seat: number;
  sentAt: number;
  unreached: Set<WerewolfPhone>;
  isShownBy(message: Heard): boolean;
}

/** The fact that tells of each command that is played at once. */
const toldBy: Partial<Record<Command["type"], Fact["type"]>> = {
  speak: "spoke",
  whisper: "whispered",
  claim: "claimed",
  order: "ordered",
  withdraw: "withdrew",
  explode: "died",
  shoot: "shot",
  "pass-badge": "badge-moved",
};

export function isSecretMove(turn: WerewolfPhone["turn"], command: Command): boolean {
  const scene = turn?.scene?.type;
  return scene === "call" || (scene === "aftermath" && command.type === "pass");
}

/** A feed tells of what is played at once, and a turn of what is held, or has ended its wait. */
export function signOf(command: Command, seat: number, turn: number, isSecret: boolean) {
  const isOwn = (fact: Fact) => {
    const by = fact.type === "claimed" ? fact.claim : fact;
    return fact.type === toldBy[command.type] && (!("seat" in by) || by.seat === seat);
  };
  const target = command.type === "act" ? command.target : undefined;
  return (message: Heard): boolean => {
    if (toldBy[command.type]) {
      return (
        message.type === "feed" && message.items.some(({ sights }) => sights.flat().some(isOwn))
      );
    }
    if (message.type !== "turn") return false;
    if (message.turn?.n !== turn) return (message.turn?.n ?? Infinity) > turn;
    if (!isSecret) return !message.turn.waitingFor.includes(seat);
    const held = message.turn.answers.find((answer) => answer.seat === seat);
    return !!held && held.facts.find((fact) => fact.type === "acted")?.act.target === target;
  };
}

/** Times every move at one table. `phones` starts at seat 1. */
export function timeMoves(phones: WerewolfPhone[], times: Times) {
  const moves = new Set<Move>();
  const settle = (move: Move) => moves.delete(move) && times.underWay--;

  for (const [index, phone] of phones.entries()) {
    const seat = index + 1;
    phone.on("sent", ({ id, command }) => {
      const isSecret = isSecretMove(phone.turn, command);
      const { roles, deaths } = phone.knowledge;
      const inPack = (other: number) => {
        return roles[other] === "werewolf" && !deaths.some((death) => death.seat === other);
      };
      const audience = phones.filter((other, place) => {
        return !isSecret || other === phone || (inPack(seat) && inPack(place + 1));
      });
      const isShownBy = signOf(command, seat, phone.turn?.n ?? 0, isSecret);
      moves.add({ id, seat, isShownBy, unreached: new Set(audience), sentAt: performance.now() });
      times.underWay++;
    });
    phone.on("heard", (message) => {
      for (const move of moves) {
        if (message.type === "refused" && move.seat === seat && move.id === message.id) {
          times.refused++;
          settle(move);
        } else if (
          move.isShownBy(message) &&
          move.unreached.delete(phone) &&
          !move.unreached.size
        ) {
          times.arrivals.push(performance.now() - move.sentAt);
          settle(move);
        }
      }
    });
  }
}
