import { fault } from "../../../../exchange/fault.ts";
import type { SeatChoices } from "../../rules/commands.ts";
import type { SheetAside, SheetRound } from "../sheet/schema.ts";
import type { FanLangRound } from "./schema.ts";
import type { Speech } from "./speeches.ts";

function ballotsOf({ daytime }: FanLangRound): SeatChoices[] {
  const { "Voting Pattern": first, "Voting Pattern (Round 2)": second = {} } = daytime;
  if (!first) return [];
  return Object.keys(second).length > 0 ? [first, second] : [first];
}

function asideOf({ turn, seat, text, seconds }: Speech, hasRunoff: boolean): SheetAside {
  // When every seat is in the tie the platform lets them speak again, though nobody can vote.
  const second = hasRunoff ? "exile-runoff" : "day";
  const at = ({ first: "day", second, "last-words": "last-words" } as const)[turn];
  return { at, type: "speak", seat, speech: text, seconds };
}

export function sheetRoundOf(
  round: FanLangRound,
  day: number,
  speeches: readonly Speech[],
): SheetRound {
  const {
    Werewolf: kill,
    Seer: check,
    "Witch antidote": saved,
    "Witch poison": poison,
  } = round.night;
  if (saved && saved !== kill) {
    const en = "The antidote saves only the seat that was knifed tonight.";
    const zh = "解药只能救今晚被刀的玩家。";
    throw fault(`game_state.Day ${day} Night.Witch antidote`, "not-knifed", en, zh);
  }
  const ballots = ballotsOf(round);
  const explode = round.daytime.suicide;
  const hasRunoff = ballots.length > (explode ? 0 : 1);
  return {
    night: { kill, save: Boolean(saved), poison, check },
    day: ballots.length > 0 || explode ? { ballots, explode } : undefined,
    asides: speeches.map((speech) => asideOf(speech, hasRunoff)),
  };
}

const keysInFile: readonly (readonly [string, string])[] = [
  ["night.kill", "Night.Werewolf"],
  ["night.save", "Night.Witch antidote"],
  ["night.poison", "Night.Witch poison"],
  ["night.check", "Night.Seer"],
  ["day.ballots[1]", "Daytime.Voting Pattern (Round 2)"],
  ["day.ballots", "Daytime.Voting Pattern"],
  ["day.explode", "Daytime.suicide"],
  ["day", "Daytime"],
];

/** Where the file has what its sheet has at `path`. `speeches` are listed day by day. */
export function pathInFile(path: string, speeches: readonly (readonly Speech[])[]): string {
  if (path.startsWith("result")) return "game_state.Game Result";
  const [, index, key = ""] = /^rounds\[(\d+)\]\.?(.*)/.exec(path) ?? [];
  if (index === undefined) return "game_state.roles";
  const [, aside] = /^asides\[(\d+)\]/.exec(key) ?? [];
  const speech = speeches[Number(index)]?.[Number(aside)];
  const [, inFile = "Night"] = keysInFile.find(([inSheet]) => key.startsWith(inSheet)) ?? [];
  return speech?.path ?? `game_state.Day ${Number(index) + 1} ${inFile}`;
}
