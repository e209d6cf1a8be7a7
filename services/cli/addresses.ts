import { networkInterfaces } from "node:os";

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
