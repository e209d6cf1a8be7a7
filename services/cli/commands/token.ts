import { chooseOrMakeClub } from "../../clubs/choose-club.ts";
import { makeOwnerToken } from "../../clubs/tokens.ts";
import type { Cli } from "../cli.ts";

export function token(cli: Cli): void {
  cli
    .command("token", {
      en: "print a new API token for the club's owner",
      zh: "为俱乐部的管理员生成一个新的接口令牌",
    })
    .action(() =>
      cli.withDatabase(async ({ db }) => {
        const club = await chooseOrMakeClub(db, cli.club);
        const secret = await makeOwnerToken(db, club.id);
        cli.print({ token: secret, club: club.slug }, secret);
      }),
    );
}
