import { inSeatOrder, playersOf } from "../../../../exchange/sheet-head.ts";
import type { ImportedMatch } from "../../../../matches/bulk-store.ts";
import type { CardChoice } from "../../rules/commands.ts";
import { cardOf, refuseShadowedRoles } from "./roles.ts";
import type { SheetHead } from "./schema.ts";

export interface Seats {
  /** One for each seat, from seat 1. */
  readonly cards: readonly CardChoice[];
  readonly players: ImportedMatch["players"];
}

export function readSeats(head: SheetHead): Seats {
  const rows = inSeatOrder(head.seats);
  const cards = rows.map(({ role, path }) => cardOf(role, head, `${path}.role`));
  refuseShadowedRoles(head, cards);
  return { cards, players: playersOf(rows) };
}
