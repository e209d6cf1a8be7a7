import { hash as digestOf } from "node:crypto";

/** The version of the form in which events are written. A reader refuses a later one. */
export const formatVersion = 1;

export interface LogEntry {
  readonly commandId: string;
  readonly actorId: string;
  /** An ISO 8601 instant. */
  readonly at: string;
  readonly command: object;
  readonly facts: readonly object[];
}

export interface EventRow extends LogEntry {
  readonly matchId: string;
  readonly sequence: number;
  readonly version: number;
  readonly hash: string;
}

/** Where a log ends. */
export type LogHead = Pick<EventRow, "matchId" | "sequence" | "hash">;

export function emptyHead(matchId: string): LogHead {
  return { matchId, sequence: 0, hash: "" };
}

/** JSON with no spaces and every object's keys in order: one value, one string. */
export function canonical(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  const fields = value as Record<string, unknown>;
  let pairs = "";
  for (const key of Object.keys(fields).sort()) {
    if (fields[key] !== undefined) pairs += `,${JSON.stringify(key)}:${canonical(fields[key])}`;
  }
  return `{${pairs.slice(1)}}`;
}

/** The row that follows `head`. Its hash covers all of it, and the hash of the row before. */
export function chainEntry(
  head: LogHead,
  entry: LogEntry,
  version: number = formatVersion,
): EventRow {
  const { matchId } = head;
  const sequence = head.sequence + 1;
  const { commandId, actorId, command, facts } = entry;
  // In the form in which a timestamp is read back.
  const at = new Date(entry.at).toISOString();
  const bytes = canonical([
    version,
    head.hash,
    matchId,
    sequence,
    commandId,
    actorId,
    at,
    command,
    facts,
  ]);
  const hash = digestOf("sha256", bytes);
  return { matchId, sequence, version, commandId, actorId, at, command, facts, hash };
}

export function chainEntries(matchId: string, entries: readonly LogEntry[]): EventRow[] {
  const rows: EventRow[] = [];
  for (const entry of entries) rows.push(chainEntry(rows.at(-1) ?? emptyHead(matchId), entry));
  return rows;
}

/** The sequence of the first row that is missing or not as it was written, from the start or `after`. */
export function brokenLink(rows: readonly EventRow[], after?: LogHead): number | null {
  const index = rows.findIndex((row, place) => {
    const chained = chainEntry(
      rows[place - 1] ?? after ?? emptyHead(row.matchId),
      row,
      row.version,
    );
    return chained.hash !== row.hash || chained.sequence !== row.sequence;
  });
  return index < 0 ? null : (after?.sequence ?? 0) + index + 1;
}
