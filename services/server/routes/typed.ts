import { z } from "zod";

/** A command or a fact of any game. The rest of it is held to the schema of its own game. */
export const typed = z.looseObject({ type: z.string().max(40) });
