import { z } from "zod";
import type { Typed } from "./contract.ts";

// What the schemas of many routes are made of.

type DeepReadonly<Value> = Value extends object
  ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> }
  : Value;

/** `z.infer`, read-only throughout. Zod's own `.readonly()` would freeze each reply at run time. */
export type Infer<Schema> = DeepReadonly<z.infer<Schema>>;

/** The database reads an id in either case, and our own comparisons read it in one. */
export const idSchema = z.uuid().toLowerCase();

/** A command or a fact of any game. The rest of it is held to the schema of its own game. */
export const typedSchema: z.ZodType<Typed> = z.looseObject({ type: z.string().max(40) });

export const optionalText = z.string().nullable();
export const wordingSchema = z.object({ zh: z.string(), en: z.string() });
export const namedSchema = z.object({ id: z.string(), name: z.string() });
export const textById = z.record(z.string(), z.string());
export const pageFields = { total: z.int(), page: z.int(), pageSize: z.int() };
