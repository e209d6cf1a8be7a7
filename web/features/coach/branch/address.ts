import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { z } from "zod";

/** What follows the `#` of a branch's address. A move is one tap's commands, the bots' included. */
interface Moves<Command> {
  readonly seed: number;
  readonly moves: readonly (readonly Command[])[];
}

/** Far more than the longest match needs. `hash` is in characters, and `json` in bytes. */
export const branchLimits = { hash: 200_000, json: 4_000_000, moves: 2_000, commands: 20_000 };

/** The `1` is the format's version. */
export function makeHash<Command>({ seed, moves }: Moves<Command>): string {
  const packed = strFromU8(deflateSync(strToU8(JSON.stringify(moves)), { level: 9 }), true);
  const text = btoa(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#1.${seed}.${text}`;
}

/** Null if it is cut short, too long, or holds anything but this game's commands. */
export function parseHash<Command>(
  hash: string,
  command: z.ZodType<Command>,
): Moves<Command> | null {
  const [, seed, text] = /^#1\.(\d{1,10})\.([\w-]+)$/.exec(hash) ?? [];
  if (!text || text.length > branchLimits.hash) return null;
  try {
    const packed = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    const json = strFromU8(inflateSync(packed, { out: new Uint8Array(branchLimits.json) }));
    const moves = z.array(z.array(command)).max(branchLimits.moves).parse(JSON.parse(json));
    return moves.flat().length > branchLimits.commands ? null : { seed: Number(seed), moves };
  } catch {
    return null;
  }
}
