import { WebSocket } from "ws";
import type { Dice } from "../../../services/engine/dice.ts";
import type { Command } from "../../../services/games/werewolf/rules/commands.ts";
import { findPrompt } from "../../../services/games/werewolf/rules/prompts.ts";
import { initialState } from "../../../services/games/werewolf/rules/state.ts";
import { randomBot } from "../../games/werewolf/support/random-bot.ts";
import { type Heard, isSecretMove, signOf, type WerewolfPhone } from "../stopwatch.ts";
import type { Move } from "./contender.ts";

interface Phone {
  seat: number;
  socket: WebSocket;
  turn: WerewolfPhone["turn"];
  /** The numbers of the last waits in which it answered, and typed. */
  answered: number;
  typed: number;
}

interface Flight {
  move: Move;
  acknowledged: boolean;
  unreached: Set<Phone>;
  isShownBy(message: Heard): boolean;
}

interface Listeners {
  moved(move: Move): void;
  ended(): void;
  failed(error: Error): void;
}

const speech = { text: "我是好人，先听后面的发言。".repeat(2) };

/** Twelve sockets that play at random from their prompts, one move at a time and with no pause. */
export class FupanTable {
  private readonly phones: Phone[];
  private flight: Flight | null = null;
  private sent = 0;
  private playing = false;

  constructor(
    addresses: string[],
    private readonly dice: Dice,
    private readonly on: Listeners,
  ) {
    this.phones = addresses.map((address, index) => {
      const socket = new WebSocket(address);
      const phone = { seat: index + 1, socket, turn: null, answered: 0, typed: 0 };
      socket.on("message", (frame) => this.hear(phone, JSON.parse(String(frame))));
      socket.on("close", (code) => on.failed(new Error(`A socket closed with ${code}.`)));
      return phone;
    });
  }

  leave(): void {
    for (const { socket } of this.phones) socket.removeAllListeners("close").terminate();
  }

  private hear(phone: Phone, message: Heard): void {
    const { flight } = this;
    if (message.type === "refused") this.on.failed(new Error(message.message.en));
    if (message.type === "turn") phone.turn = message.turn;
    if (flight) {
      if (message.type === "ack") flight.acknowledged = true;
      if (flight.isShownBy(message)) flight.unreached.delete(phone);
      if (!flight.acknowledged || flight.unreached.size > 0) return;
      this.flight = null;
      this.on.moved(flight.move);
    }
    this.moveOn();
  }

  private moveOn(): void {
    const wait = this.phones[0].turn?.n;
    if (this.phones.some(({ turn }) => turn?.n !== wait)) return;
    if (wait !== undefined) {
      this.playing = true;
      this.phones.some((phone) => this.answer(phone));
    } else if (this.playing) {
      this.playing = false;
      for (const phone of this.phones) Object.assign(phone, { answered: 0, typed: 0 });
      this.on.ended();
    }
  }

  /** False if it has nothing to do. */
  private answer(phone: Phone): boolean {
    const { seat, turn } = phone;
    const asking = turn?.askings[0];
    if (!turn || !asking || phone.answered === turn.n) return false;
    const { id: prompt, prompts } = asking;
    const types = phone.typed !== turn.n && findPrompt(prompts, "speak");
    const command: Command | null = types
      ? { type: "speak", seat, speech }
      : randomBot.answer({ seat, prompts, answers: [], knowledge: initialState }, this.dice);
    if (!command) return false;
    phone[types ? "typed" : "answered"] = turn.n;

    const isSecret = isSecretMove(turn, command);
    const isAwake = (other: Phone) => findPrompt(other.turn?.askings[0]?.prompts ?? [], "act");
    const audience = this.phones.filter((other) => !isSecret || other === phone || isAwake(other));
    this.flight = {
      move: { audience: audience.length, command },
      acknowledged: false,
      unreached: new Set(audience),
      isShownBy: signOf(command, seat, turn.n, isSecret),
    };
    phone.socket.send(JSON.stringify({ type: "answer", id: `a${++this.sent}`, prompt, command }));
    return true;
  }
}
