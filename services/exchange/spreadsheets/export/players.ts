import type { Db } from "../../../../db/connection.ts";
import { measureName, say } from "../../../engine/figure-words.ts";
import type { Language } from "../../../engine/wording.ts";
import { isAverage } from "../../../statistics/figure-table.ts";
import { statisticsDefinition } from "../../../statistics/games.ts";
import { listPlayers } from "../../../statistics/players.ts";
import type { Filter } from "../../../statistics/queries.ts";
import type { Rate } from "../../../statistics/replies.ts";
import type { CellValue, Spreadsheet } from "../file/write.ts";

const words = {
  sheet: say("玩家数据", "Player figures"),
  player: say("玩家", "Player"),
  played: say("场次", "Played"),
};

/** Every figure comes with the two numbers that it is made of. */
const endings = {
  rate: [say("（%）", " (%)"), say("：次数", ": count"), say("：基数", ": out of")],
  average: [say("", ""), say("：合计", ": total"), say("：场次", ": matches")],
};

function cellsOf({ estimate, average, count, of }: Rate): CellValue[] {
  const shown = estimate && (average ? estimate.rate.toFixed(2) : (estimate.rate * 100).toFixed(1));
  return [shown === null ? null : Number(shown), count, of];
}

/** A row for each player who has played a match that passes the filter. */
export async function playersSpreadsheet(
  db: Db,
  clubId: string,
  filter: Omit<Filter, "player">,
  language: Language,
): Promise<Spreadsheet> {
  const counting = statisticsDefinition(filter);
  const measures = Object.entries(counting.tables.overall.measures);
  const everyone = { search: "", least: 1, sort: "played", page: 1, pageSize: 1_000_000 };
  const { players } = await listPlayers(db, clubId, { ...filter, ...everyone });
  const heads = measures.flatMap(([id, measure]) => {
    const name = measureName(counting.words, "overall", id)[language];
    return endings[isAverage(measure) ? "average" : "rate"].map(
      (ending) => name + ending[language],
    );
  });
  return {
    name: words.sheet[language],
    heads: [words.player[language], words.played[language], ...heads],
    rows: players.map((player) => {
      const figures = measures.flatMap(([id]) => cellsOf(Reflect.get(player, id)));
      return [player.name, player.played, ...figures];
    }),
  };
}
