import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { codeOf, messageOf } from "../../db/errors.ts";
import { type Refusal, refusal } from "../engine/refusal.ts";
import { Rejection } from "../errors/rejection.ts";
import type { App } from "../server/api.ts";

/** How many milliseconds the requests under way get to finish, once told to stop. */
const grace = 3_000;

function whyNotListening(error: unknown, host: string, port: number): Refusal | null {
  switch (codeOf(error)) {
    case "EADDRINUSE":
      return refusal(
        "port-in-use",
        `Port ${port} is in use by another program. Stop that one, or choose another with --port.`,
        `端口 ${port} 已被别的程序占用。请先停止它，或用 --port 换一个端口。`,
      );
    case "EACCES":
      return refusal(
        "port-forbidden",
        `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
        `当前用户无权使用端口 ${port}。请用 --port 选一个大于 1023 的端口。`,
      );
    case "EADDRNOTAVAIL":
    case "EAFNOSUPPORT":
    case "EINVAL":
      return refusal(
        "bad-host",
        `${host} is not an address of this machine (${messageOf(error)}).`,
        `${host} 不是本机的地址（${messageOf(error)}）。`,
      );
    default:
      return null;
  }
}

/** Gives the port, which the system chooses if asked for 0. */
export async function listen(
  app: Pick<App, "listen" | "server">,
  host: string,
  port: number,
): Promise<number> {
  try {
    await app.listen({ host, port });
    return (app.server.address() as AddressInfo).port;
  } catch (error) {
    const cause = whyNotListening(error, host, port);
    throw cause ? new Rejection("unavailable", cause) : error;
  }
}

/** A signal may come twice, from the terminal and from npm. Closing is brief, so both mean one. */
export function untilSignalled(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve());
  });
}

export async function shutDown(app: App): Promise<void> {
  const impatience = setTimeout(() => app.server.closeAllConnections(), grace);
  await app.close().finally(() => clearTimeout(impatience));
}

const everywhere = ["0.0.0.0", "::"];

/** Where a browser on this machine finds a server that listens on `host`. */
export function localAddress(host: string, port: number): string {
  const reachable = everywhere.includes(host) ? "127.0.0.1" : host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}

/** A wifi router's usual range, unlike those of VPNs and containers. */
function isHomely(address: string): boolean {
  return address.startsWith("192.168.");
}

/** Where the phones on the same network find it, the likeliest first. */
export function lanAddresses(host: string, port: number): string[] {
  if (!everywhere.includes(host)) return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .sort((one, other) => Number(isHomely(other.address)) - Number(isHomely(one.address)))
    .map(({ address }) => `http://${address}:${port}`);
}
