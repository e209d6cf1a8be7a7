import { z } from "zod";
import { foldName, nameSchema } from "../clubs/names.ts";
import type { Seat } from "../engine/contract.ts";
import { matchKinds, type Open } from "../engine/history/events.ts";
import { playerSeatedTwice, seatListedTwice } from "../engine/history/refusals.ts";
import { playedOnSchema } from "../engine/history/schema.ts";
import { textLimits, wordsOf } from "../engine/text.ts";
import { wordsSchema } from "../engine/text-schema.ts";
import type { Wording } from "../engine/wording.ts";
import type { Rejection } from "../errors/rejection.ts";
import { fault, faultAt } from "./fault.ts";
import type { MatchToWrite } from "./game-formats.ts";
import type { RecordedMatch } from "./recorder.ts";

// What the sheets of all games have in common.

export const sheetFormat = "fupan-sheet/1";

/** For editors. */
export const schemaAddress = z.string().max(2_000).optional();

export const playerSchema = z.union([nameSchema, z.literal("")]).nullish();

export const aboutMatch = {
  id: z.uuid().optional().describe("The match that this sheet was exported from"),
  hash: z.string().max(64).optional().describe("The final hash of that match's log, at the export"),
  title: z.union([wordsSchema(textLimits.title), z.literal("")]).nullish(),
  playedOn: playedOnSchema.nullish(),
  kind: z.enum(matchKinds).optional().describe("`official`, if left out"),
  bots: z.boolean().optional().describe("True if a bot played any part of it"),
  note: wordsSchema(textLimits.note * 20).optional(),
};

type About = z.infer<z.ZodObject<typeof aboutMatch>>;

/** What a file says of its match, as the command that opens a log has it. */
export function describedBy(about: About): Pick<Open, "title" | "playedOn" | "kind" | "players"> {
  const { title, playedOn = null, kind = "official" } = about;
  return { title: title ? { text: title } : null, playedOn, kind, players: [] };
}

export function openingOf<Command>(about: About, setUp: Command): Open<Command> {
  return { type: "open", setUp, ...describedBy(about), ...(about.bots && { bots: true }) };
}

/** For a sheet whose written winner is not the one that the rules gave. */
export function wrongWinner(written: Wording, ruled: Wording): Rejection {
  const en = `The sheet says “${written.en}”, but by the rules it is “${ruled.en}”.`;
  const zh = `记录写的是${written.zh}，但按规则是${ruled.zh}。`;
  return fault("result.winner", "wrong-winner", en, zh);
}

export function aboutOf({ record, texts, exportedFrom, hash }: MatchToWrite): About {
  return {
    id: exportedFrom ?? undefined,
    hash,
    title: record.title ? wordsOf(record.title, texts) : undefined,
    playedOn: record.playedOn ?? undefined,
    kind: record.kind,
    bots: record.bots || undefined,
  };
}

interface Row {
  /** Left out, it is the row's place in the list. */
  readonly seat?: Seat | undefined;
  readonly player?: string | null | undefined;
}

type Placed<Given> = Given & { readonly seat: Seat; readonly path: string };

/** The rows of `seats` from seat 1, each with its path in the file. */
export function inSeatOrder<Given extends Row>(rows: readonly Given[]): Placed<Given>[] {
  const bySeat = new Map<Seat, Placed<Given>>();
  for (const [index, row] of rows.entries()) {
    const [seat, path] = [row.seat ?? index + 1, `seats[${index}]`];
    if (bySeat.has(seat)) throw faultAt(`${path}.seat`, seatListedTwice(seat));
    bySeat.set(seat, { ...row, seat, path });
  }
  return rows.map((_, index) => {
    const seat = index + 1;
    const row = bySeat.get(seat);
    if (row) return row;
    const en = `Seat ${seat} is missing. Seats are numbered from 1, with no gap.`;
    throw fault("seats", "seat-missing", en, `缺少${seat}号。座位号应从 1 起连续编号。`);
  });
}

export function playersOf(rows: readonly Placed<Row>[]): RecordedMatch["players"] {
  const players = new Map<string, RecordedMatch["players"][number]>();
  for (const { seat, player, path } of rows) {
    if (!player) continue;
    if (players.has(foldName(player))) throw faultAt(`${path}.player`, playerSeatedTwice);
    players.set(foldName(player), { seat, name: player });
  }
  return [...players.values()];
}
