import { recoveryLink } from "../../clubs/recovery.ts";
import { parser } from "../arguments.ts";
import type { Cli } from "../cli.ts";

async function run(cli: Cli, username: string | undefined, origin: string): Promise<void> {
  const link = await cli.withDatabase(({ db }) => recoveryLink(db, { username, club: cli.club }));
  const url = origin + link.path;
  const [en, zh] = link.username
    ? [`set a new password for ${link.username}`, `为 ${link.username} 设置新密码`]
    : ["make the owner's account", "创建管理员账号"];
  cli.print(
    { username: link.username, url },
    {
      en: `With Fupan running, open this link to ${en}. It works once, within ${link.days * 24} hours:\n  ${url}\nIf Fupan is at another address, put that in its place, or give --server.`,
      zh: `启动复盘后打开下面的链接，${zh}（只能用一次，${link.days * 24} 小时内有效）：\n  ${url}\n如果复盘用的是别的地址，请替换链接里的地址，或加上 --server。`,
    },
  );
}

export function recover(cli: Cli): void {
  const rule = {
    en: "It must start with http:// or https://.",
    zh: "应以 http:// 或 https:// 开头。",
  };
  const origin = parser(cli, rule, (given) => {
    return /^https?:\/\//i.test(given) && URL.canParse(given) ? new URL(given).origin : null;
  });
  cli
    .command("recover", {
      en: "print a one-time link that sets a forgotten password",
      zh: "忘记密码时，生成一次性的重设链接",
    })
    .argument(
      "[username]",
      cli.words({ en: "the club's owner, if left out", zh: "不填则为俱乐部的管理员" }),
    )
    .option(
      "--server <url>",
      cli.words({ en: "the address at which Fupan is opened", zh: "打开复盘所用的地址" }),
      origin,
      `http://localhost:${process.env.PORT || 3000}`,
    )
    .action((username: string | undefined, { server }: { server: string }) =>
      run(cli, username, server),
    );
}
