import type { z } from "zod";
import type { Typed } from "../engine/contract.ts";
import { isRecordCommand, type Submission } from "../engine/history/events.ts";
import { openSchema, recordCommandSchema } from "../engine/history/schema.ts";
import { Rejection } from "../errors/rejection.ts";
import { schemaFault } from "../errors/schema-fault.ts";
import type { PlayableGame } from "../games/server-game.ts";

export type CommandSchemas = Readonly<Record<"open" | "record" | "play", z.ZodType<Typed>>>;

const made = new WeakMap<PlayableGame, CommandSchemas>();

export function commandSchemasOf(playable: PlayableGame): CommandSchemas {
  const play = playable.commandSchema;
  const schemas = made.get(playable) ?? {
    open: openSchema(play),
    record: recordCommandSchema(play),
    play,
  };
  made.set(playable, schemas);
  return schemas;
}

/** `place` is the command's path in the request. */
export function parseCommand(schema: z.ZodType<Typed>, command: Typed, place: string): Typed {
  const result = schema.safeParse(command);
  if (result.success) return result.data;
  const { kind, refusal, path } = schemaFault(result.error, command);
  throw new Rejection(kind, refusal, path ? `${place}.${path}` : place);
}

/** Holds a command to the schema of its game. */
export function parseSubmission(
  playable: PlayableGame,
  submission: Submission,
  place: string,
): Submission {
  const { command } = submission;
  const family = command.type === "open" ? "open" : isRecordCommand(command) ? "record" : "play";
  const schema = commandSchemasOf(playable)[family];
  return { ...submission, command: parseCommand(schema, command, place) };
}
