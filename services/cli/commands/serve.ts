import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { InvalidArgumentError, Option } from "commander";
import QRCode from "qrcode";
import { analyzeTables } from "../../../db/planner.ts";
import { makeOwnerLink, ownerLinkDays } from "../../clubs/owner-link.ts";
import type { Language, Wording } from "../../engine/wording.ts";
import { serverDemoClub } from "../../simulation/demo.ts";
import { wholeNumber } from "../arguments.ts";
import type { Cli } from "../cli.ts";
import { lanAddresses, listen, localAddress, shutDown, untilSignalled } from "../listen.ts";
import { serverSettings } from "../settings.ts";

interface ServeOptions {
  readonly port: number;
  readonly lan?: true;
  readonly host?: string;
  readonly demo?: true;
}

interface Announcement {
  readonly url: string;
  readonly lan: readonly string[];
  readonly ownerLink: string | null;
  readonly demo?: string;
  readonly metrics?: string;
}

const phrases = {
  en: {
    running: "Fupan is running at",
    lan: "Phones on the same network can open",
    demo: "A simulated season is at",
    claim: `Open this link to make the owner's account. It works once, within ${ownerLinkDays} days:`,
  },
  zh: {
    running: "复盘已启动：",
    lan: "同一网络里的手机可以打开：",
    demo: "模拟的演示赛季：",
    claim: `打开下面的链接，创建管理员账号（只能用一次，${ownerLinkDays} 天内有效）：`,
  },
} satisfies Record<Language, object>;

async function wordsFor(announcement: Announcement, language: Language): Promise<string> {
  const { url, lan, ownerLink, demo } = announcement;
  const say = phrases[language];
  const code = lan[0] && (await QRCode.toString(lan[0], { type: "terminal", small: true }));
  return [
    `${say.running} ${url}`,
    ...lan.map((address) => `${say.lan} ${address}`),
    ...(code ? [code] : []),
    ...(demo ? [`${say.demo} ${demo}`] : []),
    ...(ownerLink ? ["", say.claim, `  ${ownerLink}`] : []),
  ].join("\n");
}

async function run(cli: Cli, options: ServeOptions): Promise<void> {
  const host = options.host ?? (options.lan ? "0.0.0.0" : "127.0.0.1");
  const { drainSeconds, metricsPort, ...settings } = serverSettings(cli);
  // On a machine with memory to spare, V8 would let the heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=100");
  // Loaded here, so that the other commands start without Fastify.
  const { buildApp } = await import("../../server/app.ts");
  const { serveMetrics } = await import("../metrics-port.ts");
  await cli.withDatabase(async ({ db, notifier, snapshot, kind }) => {
    const demoClub = options.demo && (await serverDemoClub(db, cli.language));
    if (kind === "embedded") await analyzeTables(db);
    const metrics = metricsPort === undefined ? undefined : await serveMetrics(host, metricsPort);
    const drain = new AbortController();
    const watched = { metrics: metrics?.registry, draining: drain.signal };
    const app = await buildApp({ db, notifier, snapshot, ...watched, ...settings });
    try {
      const port = await listen(app, host, options.port);
      const signalled = untilSignalled();
      const url = localAddress(host, port);
      const claim = await makeOwnerLink(db);
      const announcement = {
        url,
        lan: lanAddresses(host, port),
        ownerLink: claim && url + claim,
        metrics: metrics && `${localAddress(host, metrics.port)}/metrics`,
        demo: demoClub && `${url}/c/${demoClub.slug}`,
      };
      cli.print(announcement, await wordsFor(announcement, cli.language));
      await signalled;
      // A proxy sees /readyz fail, and has this long to send its requests elsewhere.
      drain.abort();
      await sleep(drainSeconds * 1000);
    } finally {
      await metrics?.close();
      await shutDown(app);
    }
  }, "server");
}

export function serve(cli: Cli): void {
  const option = (flags: string, help: Wording): Option => new Option(flags, cli.words(help));
  const address = (given: string): string => {
    if (isIP(given)) return given;
    throw new InvalidArgumentError(
      cli.words({ en: "It must be an IP address.", zh: "应为 IP 地址。" }),
    );
  };
  cli
    .command("serve", {
      en: "serve the pages, the API and the sockets",
      zh: "启动网页、接口和实时连接",
    })
    .addOption(
      option("--port <number>", { en: "the port; 0 takes any free one", zh: "端口，0 表示任选" })
        .env("PORT")
        .default(3000)
        .argParser(wholeNumber(cli, 0, 65_535)),
    )
    .addOption(option("--lan", { en: "let in the local network", zh: "允许局域网内的设备访问" }))
    .addOption(
      option("--host <address>", { en: "listen on this address alone", zh: "只监听这个地址" })
        .conflicts("lan")
        .argParser(address),
    )
    .addOption(
      option("--demo", {
        en: "add a separate club with a simulated season",
        zh: "另建一个俱乐部，放入模拟的赛季",
      }),
    )
    .action((options: ServeOptions) => run(cli, options));
}
