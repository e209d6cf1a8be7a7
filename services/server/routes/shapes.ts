import { z } from "zod";

// What the schemas of many routes are made of.

/** The database reads an id in either case, and our own comparisons read it in one. */
export const idSchema = z.uuid().toLowerCase();

/** A command or a fact of any game. The rest of it is held to the schema of its own game. */
export const typed = z.looseObject({ type: z.string().max(40) });

export const word = z.string().nullable();
export const wording = z.object({ zh: z.string(), en: z.string() });
export const named = z.object({ id: z.string(), name: z.string() });
export const byId = z.record(z.string(), z.string());
export const paged = { total: z.int(), page: z.int(), pageSize: z.int() };
