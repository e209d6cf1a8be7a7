import { EventEmitter } from "node:events";
import { WebSocket } from "ws";
import type { Typed } from "../../engine/contract.ts";
import type { Dice } from "../../engine/dice.ts";
import { applyFeedItem, type SeenStep } from "../../engine/history/feed.ts";
import type {
  AnswerMessage,
  FromRoom,
  RoomFeedMessage,
  TurnMessage,
} from "../../rooms/messages.ts";
import type { GameSimulation } from "../simulate.ts";

/** Decides when a phone that has something to do gets to do it. */
type AnswerScheduler = (answer: () => Promise<void>) => Promise<void>;

interface Events<Command, Fact, Prompt> {
  heard: [FromRoom<Command, Fact, Prompt>];
  sent: [AnswerMessage<Command>];
  /** The socket has closed or failed, and not by `close`. */
  lost: [detail: string];
}

/** A bot on a seat's socket. It knows what that socket has been sent, and nothing else. */
export class BotPhone<
  State = unknown,
  Command extends Typed = Typed,
  Fact extends Typed = Typed,
  Prompt extends Typed = Typed,
> extends EventEmitter<Events<Command, Fact, Prompt>> {
  knowledge: State;
  turn: TurnMessage<Command, Fact, Prompt>["turn"] = null;
  private readonly socket: WebSocket;
  private seenSteps: readonly SeenStep<Fact>[] = [];
  private sent = 0;
  /** A prompt is answered once, even if the answer is refused. */
  private answered = "";
  private busy = false;
  private replied = (): void => {};

  constructor(
    address: string,
    private readonly player: Pick<GameSimulation<State, Command, Fact, Prompt>, "game" | "bot">,
    private readonly dice: Dice,
    private readonly schedule: AnswerScheduler,
  ) {
    super();
    this.knowledge = player.game.initialState;
    this.socket = new WebSocket(address);
    this.socket.on("message", (frame) => this.hear(JSON.parse(String(frame))));
    this.socket.on("error", (error) => this.emit("lost", error.message));
    this.socket.on("close", (code) => {
      this.turn = null;
      this.replied();
      this.emit("lost", `socket closed, ${code}`);
    });
  }

  close(): void {
    this.removeAllListeners();
    this.socket.terminate();
  }

  private hear(message: FromRoom<Command, Fact, Prompt>): void {
    if (message.type === "feed") this.observe(message);
    if (message.type === "turn") this.turn = message.turn;
    if (message.type === "ack" || message.type === "refused") this.replied();
    this.emit("heard", message);
    if (message.type === "turn") void this.consider();
  }

  private observe({ fresh, items }: RoomFeedMessage<Fact>): void {
    this.seenSteps = items.reduce(applyFeedItem<Fact>, fresh ? [] : this.seenSteps);
    const anew = fresh || items.some(({ retracts }) => retracts > 0);
    const news = anew ? this.seenSteps : items.flatMap(({ sights }) => sights);
    const { game } = this.player;
    const known = anew ? game.initialState : this.knowledge;
    this.knowledge = news.flat().reduce(game.observe, known);
  }

  private nextAnswer(): Pick<AnswerMessage<Command>, "prompt" | "command"> | null {
    const [asking] = this.turn?.askings ?? [];
    if (!this.turn || !asking || asking.id === this.answered) return null;
    const { seat, prompts } = asking;
    const view = { seat, prompts, knowledge: this.knowledge, answers: this.turn.answers };
    const command = this.player.bot.answer(view, this.dice);
    return command && { prompt: asking.id, command };
  }

  private async consider(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    while (this.nextAnswer()) await this.schedule(() => this.answer());
    this.busy = false;
  }

  /** It thinks again, since the table may have moved on. Ends with the server's reply. */
  private async answer(): Promise<void> {
    const next = this.nextAnswer();
    if (!next) return;
    const message = { type: "answer", id: `a${++this.sent}`, ...next } as const;
    this.answered = next.prompt;
    await new Promise<void>((resolve) => {
      this.replied = resolve;
      this.emit("sent", message);
      this.socket.send(JSON.stringify(message));
    });
  }
}
