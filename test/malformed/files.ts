import fc from "fast-check";
import { scenarioJsonSchema } from "../../services/games/sanguosha/formats/scenario/schema.ts";
import { sanguoshaSheetJsonSchema } from "../../services/games/sanguosha/formats/sheet/schema.ts";
import { writeSheet } from "../../services/games/sanguosha/formats/sheet/write.ts";
import { sheetJsonSchema } from "../../services/games/werewolf/formats/sheet/schema.ts";
import { physicalSheet, recorded, scenarioText } from "../games/sanguosha/support/files.ts";
import { randomMatch } from "../games/sanguosha/support/random-match.ts";
import { fanLangFile } from "../games/werewolf/support/fanlang.ts";
import { exampleText } from "../games/werewolf/support/sheets.ts";
import { csvOf, exampleRows, sheetXml, workbookOf } from "../support/spreadsheets.ts";
import { fitting } from "./fitting.ts";
import { badWords, damaged, mutantsOf } from "./mutants.ts";

const bytesOf = (value: unknown) => Buffer.from(JSON.stringify(value) ?? "");

function spoilt(sound: object, schema?: object) {
  const mutants = mutantsOf(JSON.parse(JSON.stringify(sound)), schema && fitting(schema));
  return fc.oneof({ arbitrary: mutants.map(bytesOf), weight: 7 }, damaged(bytesOf(sound)));
}

const called = { type: "call-result", winner: "draw", reason: { text: "Out of time" } };
const [physical, played] = sanguoshaSheetJsonSchema().anyOf;
const roles = ["werewolf", "werewolf", "villager", "villager", "seer", "witch"];
const seats = roles.map((role, index) => ({ role, player: `P${index}` }));

export const matchFiles = {
  "Werewolf sheet": spoilt(JSON.parse(exampleText), sheetJsonSchema()),
  "Sanguosha sheet": spoilt(physicalSheet, physical),
  "sheet of every card": spoilt(
    writeSheet(recorded([...randomMatch(2).steps.slice(0, 20), { command: called }])),
    played,
  ),
  scenario: spoilt(JSON.parse(scenarioText), scenarioJsonSchema()),
  "FanLang file": spoilt(fanLangFile()),
  "bare result": spoilt({ format: "fupan-result/1", game: "werewolf", winner: "good", seats }),
};

const rows = exampleRows();

/** A word goes into one cell, or down the whole of its column. */
const spoiltRows = fc
  .array(
    fc.record({
      row: fc.option(fc.noBias(fc.nat(rows.length - 1)), { freq: 3 }),
      column: fc.noBias(fc.nat(rows[0].length - 1)),
      word: fc.oneof(fc.constantFrom(...badWords), fc.constantFrom(...new Set(rows.flat()))),
    }),
    { minLength: 1, maxLength: 3 },
  )
  .map((slips) =>
    rows.map((cells, index) => {
      const own = slips.filter(({ row }) => (row === null ? index > 0 : row === index));
      return own.reduce((all, { column, word }) => all.with(column, word), cells);
    }),
  );

/** As Excel writes what XML cannot hold. */
function escaped(cell: string): string {
  return cell.replace(/[<&\p{Control}\p{Surrogate}]/gu, (character) => {
    return `_x${character.charCodeAt(0).toString(16).padStart(4, "0")}_`;
  });
}

const xlsxOf = (table: string[][]) => {
  return workbookOf({
    成绩: sheetXml(
      table.map((cells) => cells.map(escaped)),
      ["A2:A13"],
    ),
  });
};

export const workbook = xlsxOf(rows);

export const tableFiles = {
  CSV: fc.oneof(
    spoiltRows.map((table) => csvOf(table)),
    damaged(csvOf(rows)),
  ),
  xlsx: fc.oneof(spoiltRows.map(xlsxOf), damaged(workbook)),
};
