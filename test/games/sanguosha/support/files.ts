import { readFileSync } from "node:fs";
import { openingOf } from "../../../../services/exchange/sheet-fields.ts";
import { SanguoshaRecorder } from "../../../../services/games/sanguosha/formats/recorder.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";

const examples = new URL("../../../../examples/", import.meta.url).pathname;

export const scenarioPath = `${examples}scenario.json`;
export const scenarioText = readFileSync(scenarioPath, "utf8");
export const physicalSheet = JSON.parse(readFileSync(`${examples}sanguosha.json`, "utf8"));

/** The record of these steps, with a note on every seventh. */
export function recorded([setUp, ...steps], about = {}) {
  const recorder = new SanguoshaRecorder("");
  recorder.play(
    openingOf({ title: '第1局 "quoted"', playedOn: "2026-03-06", ...about }, setUp.command),
  );
  for (const [index, { command, facts = [] }] of steps.entries()) {
    if (index % 7 === 1) recorder.note(`备注 ${index}`);
    recorder.play(sanguosha.withDraws(command, facts));
  }
  return recorder.recorded([{ seat: 2, name: "小林" }]);
}
