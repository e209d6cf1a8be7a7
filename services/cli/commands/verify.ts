import { chooseClub } from "../../clubs/choose-club.ts";
import type { Wording } from "../../engine/wording.ts";
import { games } from "../../games/index.ts";
import { type Fault, verifyMatches } from "../../matches/verify.ts";
import type { Cli } from "../cli.ts";
import { clearProgress, showProgress } from "../progress.ts";

function wordsFor(fault: Fault): Wording {
  const [en, zh] = [`Match ${fault.match}`, `对局 ${fault.match}`];
  switch (fault.code) {
    case "missing-event":
      return {
        en: `${en}: event ${fault.sequence} is missing.`,
        zh: `${zh}：第 ${fault.sequence} 个事件丢失。`,
      };
    case "altered-event":
      return {
        en: `${en}: event ${fault.sequence} is not as it was written.`,
        zh: `${zh}：第 ${fault.sequence} 个事件被改动过。`,
      };
    case "does-not-fold":
      return {
        en: `${en}: its log cannot be played back (${fault.detail}).`,
        zh: `${zh}：日志无法重放（${fault.detail}）。`,
      };
    case "stale-row":
      return {
        en: `${en}: its log is whole, but "${fault.column}" does not agree with it. Run fupan rebuild.`,
        zh: `${zh}：日志完好，但“${fault.column}”与日志不符。请运行 fupan rebuild。`,
      };
  }
}

export function verify(cli: Cli): void {
  cli
    .command("verify", {
      en: "check every match's log, and all that is derived from it",
      zh: "检查每场对局的日志，以及由日志生成的数据",
    })
    .action(() => {
      cli.requireDatabase();
      return cli.withDatabase(async ({ db }) => {
        const club = cli.club === undefined ? undefined : await chooseClub(db, cli.club);
        const { faults, ...counts } = await verifyMatches(db, games, club?.id, showProgress);
        clearProgress();
        const [fault] = faults;
        const line = { ok: !fault, ...counts, ...(fault && { faulty: faults.length, fault }) };
        // Its result is for scripts, with or without --json.
        cli.print(line, JSON.stringify(line));
        if (!fault) return;
        cli.note(wordsFor(fault));
        cli.markRefused();
      });
    });
}
