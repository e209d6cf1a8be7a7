import { codeOf, messageOf } from "../../../db/errors.ts";
import type { Me } from "../../clubs/replies.ts";
import type { Seat, Typed } from "../../engine/contract.ts";
import type { LiveSettings } from "../../engine/live/events.ts";
import { refusal } from "../../engine/refusal.ts";
import type { Language } from "../../engine/wording.ts";
import { Rejection } from "../../errors/rejection.ts";
import type { SeatReply } from "../../rooms/replies.ts";

export interface RemoteServer {
  readonly url: string;
  readonly token: string;
  readonly language: Language;
}

export function serverGone(url: string, detail: string): Rejection {
  const en = `The server at ${url} does not answer (${detail}).`;
  const zh = `${url} 的服务器没有响应（${detail}）。`;
  return new Rejection("unavailable", refusal("server-gone", en, zh));
}

const badToken = refusal(
  "bad-token",
  "The server does not know this token. Make one with: fupan token",
  "服务器不认识这个令牌。请用 fupan token 生成一个。",
);

/** A room's host, over the HTTP API. Every call ends with `signal`. */
export class HostClient {
  constructor(
    private readonly server: RemoteServer,
    private readonly signal: AbortSignal,
  ) {}

  async call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const { url, token, language } = this.server;
    const { ok, status, text } = await fetch(url + path, {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        "accept-language": language,
        ...(body && { "content-type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.any([this.signal]),
    })
      .then(async (reply) => ({ ok: reply.ok, status: reply.status, text: await reply.text() }))
      .catch((error: Error) => {
        throw serverGone(url, codeOf(error.cause) || messageOf(error.cause ?? error));
      });
    if (status === 401) throw new Rejection("unauthenticated", badToken);
    const reply = parseReply(text);
    if (ok && reply) return reply as Reply;
    const { code = "not-fupan", message } = reply?.error ?? {};
    const en = message ?? `${url} does not answer as a Fupan server does (HTTP ${status}).`;
    const zh = message ?? `${url} 不像是复盘服务器（HTTP ${status}）。`;
    throw new Rejection("unavailable", refusal(code, en, zh));
  }

  /** The address of the token's club. */
  async club(): Promise<string> {
    const [club] = (await this.call<Partial<Me>>("GET", "/api/me")).clubs ?? [];
    if (!club) throw new Rejection("unauthenticated", badToken);
    return `/api/clubs/${club.slug}`;
  }

  /** Gives the room's code. */
  async open(
    club: string,
    game: string,
    setUp: Typed,
    settings: Partial<LiveSettings>,
  ): Promise<string> {
    const plan = { game, setUp, settings };
    return (await this.call<{ code: string }>("POST", `${club}/rooms`, plan)).code;
  }

  /** Hands a seat to a phone, and gives the address of its socket. */
  async seat(club: string, code: string, seat: Seat): Promise<string> {
    const path = `${club}/rooms/${code}/seats/${seat}`;
    const { key } = await this.call<SeatReply>("PUT", path, { holder: "phone" });
    return this.socketOf(code, key ?? "");
  }

  socketOf(code: string, key: string): string {
    const query = new URLSearchParams({ key });
    return `${this.server.url.replace(/^http/, "ws")}/api/rooms/${code}/socket?${query}`;
  }

  async start(club: string, code: string): Promise<void> {
    await this.call("POST", `${club}/rooms/${code}/matches`, {});
  }

  async close(club: string, code: string): Promise<void> {
    const path = `${club}/rooms/${code}`;
    // This is refused where no match is under way, which is as good.
    await this.call("POST", `${path}/controls`, { id: "end", type: "break-off" }).catch(() => {});
    await this.call("DELETE", path);
  }
}

function parseReply(text: string): { error?: { code?: string; message?: string } } | null {
  try {
    return JSON.parse(text || "{}");
  } catch {
    return null;
  }
}

/** `tick` is in milliseconds. Ticks are counted, so that a stall of this process blames nobody. */
const patience = { tick: 500, askAfter: 2, giveUpAfter: 8 };

interface Watchdog {
  heard(): void;
  stop(): void;
}

/** A server that is cut off or frozen closes no socket, so a silent one is asked if it is there. */
export function watchServer(host: HostClient, onSilence: () => void): Watchdog {
  let quietTicks = 0;
  const heard = (): void => {
    quietTicks = 0;
  };
  const timer = setInterval(() => {
    quietTicks++;
    if (quietTicks === patience.askAfter) host.call("GET", "/healthz").then(heard, () => {});
    if (quietTicks === patience.giveUpAfter) onSilence();
  }, patience.tick);
  return { heard, stop: () => clearInterval(timer) };
}
