import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { fupan, linesOf } from "../support/cli.ts";
import { database } from "../support/servers.ts";

const corpus = process.env.FUPAN_CORPUS ?? "";

test.runIf(corpus)(
  "a league's table gives each player's totals, also over its recorded matches",
  async () => {
    const env = await database();
    const run = async (...call: string[]) => {
      const { stdout } = await fupan([...call, "--json"], env);
      return linesOf(stdout);
    };
    const lines = await run(
      "import",
      join(corpus, "league/season.csv"),
      join(corpus, "club-boards"),
    );
    const fromTable = lines.filter(({ file }) => file?.endsWith(".csv"));
    expect(fromTable.filter(({ ok }) => ok)).toHaveLength(26);
    expect(fromTable.filter(({ scored }) => scored)).toHaveLength(11);

    const expected = parse(readFileSync(join(corpus, "league/season.expected.csv")), {
      bom: true,
      columns: true,
      cast: true,
    });
    const byName = (totals) =>
      Object.fromEntries(
        totals.map(({ player, played, won, points }) => [player, { played, won, points }]),
      );
    expect(byName(await run("standings"))).toEqual(byName(expected));
  },
);
