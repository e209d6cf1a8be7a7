import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export type NetworkFault = "request lost" | "answer lost" | "answer never comes";

/** Stands between a client and a server of the tests', and fails as a network would. */
export async function relayTo(url: string) {
  const target = new URL(url);
  const sockets = new Set<Socket>();
  let planned: { mishap: NetworkFault; marker: string; times: number } | null = null;
  let struck = 0;
  let down = false;

  const server = createServer((client) => {
    if (down) return void client.resetAndDestroy();
    const upstream = connect(Number(target.port || 5432), target.hostname);
    let mishap: NetworkFault | null = null;
    for (const socket of [client, upstream]) {
      sockets.add(socket);
      socket.on("error", () => {});
      socket.on("close", () => [client, upstream].map((each) => each.destroy()));
    }
    client.on("data", (bytes) => {
      if (planned && struck < planned.times && bytes.includes(planned.marker)) {
        mishap = planned.mishap;
        struck += 1;
      }
      if (mishap === "request lost") client.destroy();
      else upstream.write(bytes);
    });
    upstream.on("data", (bytes) => {
      if (mishap === "answer lost") client.destroy();
      else if (mishap === null) client.write(bytes);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  return {
    url: Object.assign(new URL(url), { hostname: "127.0.0.1", port }).href,
    port,
    /** Strikes the next statements whose bytes hold `marker`. */
    plan(mishap: NetworkFault, marker: string, times = 1) {
      planned = { mishap, marker, times };
      struck = 0;
    },
    struck: () => struck,
    /** Nothing gets through until `mend`. */
    cut() {
      down = true;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      down = false;
    },
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
