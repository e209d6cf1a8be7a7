import { viewerParser } from "../../../../cli/arguments.ts";
import type { Cli } from "../../../../cli/cli.ts";
import { printRefusal } from "../../../../cli/match-files.ts";
import { noSuchSeat } from "../../../../engine/history/refusals.ts";
import { percent } from "../../../../engine/percent.ts";
import { Rejection } from "../../../../errors/rejection.ts";
import { fault, faultAt } from "../../../../exchange/fault.ts";
import type { RecordedMatch } from "../../../../exchange/recorder.ts";
import type { RecordedWerewolf } from "../../formats/recorder.ts";
import { roleName } from "../../roles/index.ts";
import { werewolf } from "../../rules/game.ts";
import type { Onlooker } from "../../rules/view.ts";
import { type Observations, observationsOf } from "./observations.ts";
import { type Odds, oddsOf } from "./odds.ts";
import { shareNotes } from "./share-note.ts";

function seenIn(recorded: RecordedMatch, viewer: Onlooker): Observations | Rejection {
  if (recorded.game.id !== werewolf.id || recorded.record.bareResult) {
    const en = "Odds need a Werewolf match with its rounds.";
    return fault(undefined, "no-odds", en, "只有记录了过程的狼人杀对局才能推算。");
  }
  const { state, steps } = (recorded as RecordedWerewolf).record;
  if (viewer !== "spectator" && viewer > state.seats) return faultAt(undefined, noSuchSeat(viewer));
  return observationsOf(steps, viewer);
}

function inWords(cli: Cli, { deals, wolf, spare }: Odds): string {
  const count = deals.toLocaleString("en");
  const heading = {
    en: `Deals that fit: ${count}. The share in which each seat is a wolf:`,
    zh: `符合已知信息的发牌有 ${count} 种。各座位是狼的比例：`,
  };
  const lines = Object.entries(wolf).map(([seat, share]) => {
    return `${seat.padStart(4)}${String(percent(share)).padStart(6)}%`;
  });
  const cards = Object.entries(spare)
    .sort(([, one], [, other]) => other - one)
    .map(([role, times]) => {
      return `${cli.words(roleName(role))} ${percent(times / deals)}%`;
    });
  const spareLine = { en: `Spare: ${cards.join(", ")}`, zh: `底牌里有：${cards.join("、")}` };
  return [cli.words(heading), ...lines, ...(cards.length > 0 ? [cli.words(spareLine)] : [])].join(
    "\n",
  );
}

async function run(cli: Cli, file: string, viewer: Onlooker): Promise<void> {
  const recorded = await cli.readMatch(file, "");
  const seen = recorded instanceof Rejection ? recorded : seenIn(recorded, viewer);
  if (seen instanceof Rejection) {
    printRefusal(cli, file, seen);
    return;
  }
  const found = oddsOf(seen);
  cli.print({ deals: found.deals, wolf: found.wolf }, inWords(cli, found));
  const notes = [...shareNotes(seen.known), ...found.caveats.map(({ words }) => words)];
  for (const words of notes) cli.note(cli.words(words));
}

export function oddsCommand(cli: Cli): void {
  cli
    .command("odds", {
      en: "count the deals that fit what a Werewolf seat knows, where the file ends",
      zh: "推算到文件结束处，有多少种发牌符合狼人杀某个座位的已知信息",
    })
    .argument(
      "<file>",
      cli.words({ en: "a sheet or a FanLang-9 file", zh: "记录单或 FanLang-9 文件" }),
    )
    .requiredOption(
      "--as <viewer>",
      cli.words({ en: "a seat's number, or spectator", zh: "座位号，或观众（spectator）" }),
      viewerParser(cli),
    )
    .action((file: string, { as }: { as: Onlooker }) => run(cli, file, as));
}
