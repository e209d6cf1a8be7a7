import { foldName } from "../../clubs/names.ts";
import { playerSeatedTwice, seatListedTwice } from "../../games/record/refusals.ts";
import type { CardChoice } from "../../games/werewolf/commands.ts";
import type { WholeMatch } from "../../matches/whole.ts";
import { fault, faultAt } from "../fault.ts";
import { cardOf, refuseShadowedRoles } from "./roles.ts";
import type { SheetHead } from "./schema.ts";

export interface Seats {
  /** One for each seat, from seat 1. */
  readonly cards: readonly CardChoice[];
  readonly players: WholeMatch["players"];
}

export function readSeats(head: SheetHead): Seats {
  const cards = new Map<number, CardChoice>();
  const players = new Map<string, Seats["players"][number]>();
  for (const [index, { seat, role, player }] of head.seats.entries()) {
    const path = `seats[${index}]`;
    if (cards.has(seat)) throw faultAt(`${path}.seat`, seatListedTwice(seat));
    cards.set(seat, cardOf(role, head, `${path}.role`));
    if (!player) continue;
    if (players.has(foldName(player))) throw faultAt(`${path}.player`, playerSeatedTwice);
    players.set(foldName(player), { seat, name: player });
  }
  const inOrder = head.seats.map((_, index) => {
    const seat = index + 1;
    const card = cards.get(seat);
    if (card) return card;
    const en = `Seat ${seat} is missing. Seats are numbered from 1, with no gap.`;
    throw fault("seats", "seat-missing", en, `缺少${seat}号。座位号应从 1 起连续编号。`);
  });
  refuseShadowedRoles(head, inOrder);
  const seated = [...players.values()].sort((one, other) => one.seat - other.seat);
  return { cards: inOrder, players: seated };
}
