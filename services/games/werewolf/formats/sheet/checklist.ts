import type { Refusal } from "../../../../engine/refusal.ts";
import type { Command, SeatChoices } from "../../rules/commands.ts";
import { isPass } from "./acts.ts";
import type { SheetRound } from "./schema.ts";

/** A command, and the key of the round that it comes from. */
export interface SheetMove {
  readonly command: Command;
  readonly key: string;
}

/** The rules need something that the round does not say. */
export interface SheetGap {
  readonly key: string;
  readonly lacks: Refusal;
  /** Whether a sheet may end here even though the match was not called. */
  readonly mayEnd: boolean;
}

function filled(part: string, fields: object = {}): string[] {
  const isFilled = (value: unknown): boolean => {
    return Array.isArray(value) ? value.length > 0 : Boolean(value);
  };
  return Object.entries(fields).flatMap(([key, value]) =>
    isFilled(value) ? `${part}.${key}` : [],
  );
}

function items(key: string, list: readonly unknown[] = []): string[] {
  return list.map((_, index) => `${key}[${index}]`);
}

function choosers(key: string, choices: SeatChoices = {}): string[] {
  return Object.keys(choices).map((seat) => `${key}.${seat}`);
}

/** Every choice that the round holds, in the order of play. */
function entriesOf({ night, election = {}, day = {}, shots, badge, asides }: SheetRound): string[] {
  const { before, exiled, after } = day.ruling ?? {};
  const { custom, answers, ...acts } = night;
  return [
    ...Object.keys(acts).flatMap((key) => {
      // Empty picks say that the pack was asked, and none of it pointed.
      const isWritten = key === "picks" ? night.picks : !isPass(night[key]);
      return isWritten ? `night.${key}` : [];
    }),
    ...filled("night.custom", custom),
    ...filled("night.answers", answers),
    ...(election.candidates ? ["election.candidates"] : []),
    ...items("election.withdrawn", election.withdrawn),
    ...items("election.ballots", election.ballots),
    ...filled("election", {
      explode: election.explode,
      take: election.take,
      ruling: election.ruling,
    }),
    ...filled("day", { dq: day.dq }),
    ...filled("day.ruling", { before }),
    ...filled("day", { debate: day.debate, duel: day.duel, accuse: day.accuse }),
    ...filled("day", { callsPk: day.callsPk, voided: day.voided }),
    ...items("day.ballots", day.ballots),
    ...filled("day", { explode: day.explode, take: day.take }),
    ...filled("day.ruling", { exiled: exiled !== undefined, after }),
    ...choosers("shots", shots).filter((key) => shots?.[key.slice("shots.".length)] !== null),
    ...choosers("badge", badge),
    ...items("asides", asides),
  ];
}

/** One round of a sheet. Each choice is ticked off as it is played, so that none goes unnoticed. */
export class RoundChecklist {
  private readonly entries: Set<string>;

  constructor(
    readonly round: SheetRound,
    private readonly index: number,
  ) {
    this.entries = new Set(entriesOf(round));
  }

  pathOf(key: string): string {
    return key === "" ? `rounds[${this.index}]` : `rounds[${this.index}].${key}`;
  }

  get firstUnplayed(): string | undefined {
    return this.entries.values().next().value;
  }

  has(entry: string): boolean {
    return this.entries.has(entry);
  }

  /** True the first time, if the round holds this entry. */
  take(entry: string): boolean {
    return this.entries.delete(entry);
  }
}
