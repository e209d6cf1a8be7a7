import type { HostClient } from "./host-client.ts";

/** `tick` is in milliseconds. Ticks are counted, so that a stall of this process blames nobody. */
const patience = { tick: 500, askAfter: 2, giveUpAfter: 8 };

export interface Watchdog {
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
