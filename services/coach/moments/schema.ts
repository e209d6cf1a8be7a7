import { z } from "zod";
import { refusal } from "../../engine/refusal.ts";
import type { Infer } from "../../engine/reply-schemas.ts";
import { relations } from "../../engine/teaching/moments.ts";
import type { NamedItem, Teaching } from "../../engine/teaching/teaching.ts";
import { refusedAs } from "../../errors/schema-fault.ts";
import { findServerGame, games } from "../../games/index.ts";
import { filterWith, paging, player } from "../../statistics/queries.ts";

const noSuchKind = refusal(
  "no-such-moment",
  "This game has no such kind of moment.",
  "这个游戏没有这类片段。",
);
const noSuchGroup = refusal(
  "no-such-group",
  "This game has no such group of roles.",
  "这个游戏没有这类身份。",
);

function listed(of: (teaching: Teaching) => readonly NamedItem[]): string {
  const ids = (teaching: Teaching): string[] => of(teaching).map(({ id }) => id);
  return games.map(({ game, coach }) => `${game.id}: ${ids(coach.teaching).join(", ")}`).join("; ");
}

/** An unknown game is a fault of its own. */
function areAmong(ids: readonly string[], list: "kinds" | "groups", game?: string): boolean {
  const known = findServerGame(game ?? games[0].game.id)?.coach.teaching[list];
  return !known || ids.every((id) => known.some((each) => each.id === id));
}

const id = z.string().min(1).max(100);
const groups = id
  .transform((list) => list.split(","))
  .optional()
  .describe(`Groups, with commas. ${listed((teaching) => teaching.groups)}`);

export const momentQuery = filterWith({
  moment: id.describe(listed((teaching) => teaching.kinds)),
  by: groups,
  on: groups,
  byRole: id.optional().describe("The role, or the general, of the one who did it"),
  onRole: id.optional().describe("That of its target"),
  relation: z.enum(relations).optional().describe("What the target was to the one who did it"),
  what: id.optional().describe("The card, the skill or the claimed role"),
  round: z.coerce.number().int().min(1).max(10_000).optional(),
  player,
  part: z.enum(["doer", "target"]).optional().describe("The player's part: doer, if left out"),
  ...paging,
})
  .refine(({ game, moment }) => areAmong([moment], "kinds", game), {
    ...refusedAs(noSuchKind),
    path: ["moment"],
  })
  .refine(({ game, by = [], on = [] }) => areAmong([...by, ...on], "groups", game), {
    ...refusedAs(noSuchGroup),
  });
export type MomentQuery = Infer<typeof momentQuery>;
