import { readFileSync } from "node:fs";
import { Rejection } from "../../../../services/errors/rejection.ts";
import { readMatchFile } from "../../../../services/exchange/read.ts";
import { outcomeOf } from "../../../../services/games/werewolf/formats/story.ts";
import { cardsOf, standard } from "./match.ts";

export const examplePath = new URL("../../../../examples/friday.json", import.meta.url).pathname;
export const exampleText = readFileSync(examplePath, "utf8");

/** Wolves 1 to 4, villagers 5 to 8, seer 9, witch 10, hunter 11, idiot 12, and no sheriff. */
export function sheetOf(rounds: object[], more: object = {}, layout = standard) {
  const seats = cardsOf(layout).map(({ role }, index) => ({ seat: index + 1, role }));
  const head = { format: "fupan-sheet/1", game: "werewolf", rules: { sheriff: false } };
  return { ...head, seats, rounds, ...more };
}

export function read(file: object | string | Buffer, account = "") {
  if (Buffer.isBuffer(file)) return readMatchFile(file, account);
  const text = typeof file === "string" ? file : JSON.stringify(file);
  return readMatchFile(Buffer.from(text), account);
}

export function outcome(file: object | string | Buffer) {
  return outcomeOf(read(file).record.state);
}

export function rejectionOf(file: object | string | Buffer): Rejection {
  try {
    read(file);
  } catch (error) {
    if (error instanceof Rejection) return error;
    throw error;
  }
  throw new Error("The file was accepted.");
}

/** The place and the code of a file's fault: `rounds[1].night.save antidote-spent`. */
export function faultOf(file: object | string | Buffer): string {
  const { path, refusal } = rejectionOf(file);
  return [path, refusal.code].filter(Boolean).join(" ");
}
