import { networkInterfaces } from "node:os";

const everywhere = ["0.0.0.0", "::"];

/** Where a browser on this machine finds a server that listens on `host`. */
export function localAddress(host: string, port: number): string {
  const reachable = everywhere.includes(host) ? "127.0.0.1" : host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}

/** Where the phones on the same network find it. */
export function lanAddresses(host: string, port: number): string[] {
  if (!everywhere.includes(host)) return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `http://${address}:${port}`);
}
