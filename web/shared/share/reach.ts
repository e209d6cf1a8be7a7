/** From where an address can be opened. */
type Reach = "machine" | "network" | "anywhere";

const machine = [/(^|\.)localhost$/, /^127(\.\d+){3}$/, /^0\.0\.0\.0$/, /^\[::1?\]$/];

const network = [
  /^10(\.\d+){3}$/,
  /^172\.(1[6-9]|2\d|3[01])(\.\d+){2}$/,
  /^(192\.168|169\.254)(\.\d+){2}$/,
  // Shared address space: a carrier's own network, or a private overlay.
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])(\.\d+){2}$/,
  // Unique local and link-local IPv6.
  /^\[(f[cd][\da-f]{2}|fe[89ab][\da-f]):/,
  /\.(local|localdomain|lan|home|home\.arpa|internal|test)$/,
  // A bare name, such as `laptop`.
  /^[^.:]+$/,
];

/** Judged by its looks alone. `hostname` is as a URL gives it. */
export function reachOf(hostname: string): Reach {
  const host = hostname.replace(/\.$/, "");
  if (machine.some((pattern) => pattern.test(host))) return "machine";
  return network.some((pattern) => pattern.test(host)) ? "network" : "anywhere";
}
