import { z } from "zod";
import { textLimits } from "../../../engine/text.ts";
import { wordsSchema } from "../../../engine/text-schema.ts";
import { fault, faultAt } from "../../../exchange/fault.ts";
import { inSeatOrder } from "../../../exchange/sheet-fields.ts";
import { positionFault } from "../rules/arrange.ts";
import type { Arranged, CommandOf } from "../rules/commands.ts";
import type { CardId, CardName } from "../rules/deck.ts";
import { type Identity, seatLimits } from "../rules/options.ts";
import { type Phase, phases, type State } from "../rules/state.ts";
import {
  allot,
  type CardPattern,
  cardSchema,
  cardsSchema,
  parseCard,
  parseCards,
} from "./cards.ts";
import { cardWords, generalWords, identityWords, lookUp } from "./vocabulary.ts";

// The table at the start of a scenario, or of a played match.

export const seatSchema = z.int().min(1).max(seatLimits.most);
export const wordSchema = wordsSchema(textLimits.name * 2);

export const positionSeat = z.strictObject({
  seat: seatSchema.optional().describe("Its place in the list, if left out"),
  identity: wordSchema.describe("`lord`, `minister`, `outlaw` or `usurper`"),
  general: wordSchema.optional().describe("An id or a name"),
  hp: z.int().min(1).max(9).optional().describe("The maximum, if left out"),
  dead: z.boolean().optional(),
  hand: cardsSchema.optional(),
  equipment: cardsSchema.optional(),
  judgement: z
    .array(z.union([...cardSchema.options, z.strictObject({ card: cardSchema, as: wordSchema })]))
    .max(9)
    .optional()
    .describe("The newest last. `as` is for a converted card"),
});

export const positionKeys = {
  pile: cardsSchema.optional().describe("The top of the draw pile, its top card first"),
  discard: cardsSchema.optional(),
  rest: z
    .enum(["under", "removed"])
    .optional()
    .describe("Cards that are not named lie under `pile`, or are out of the game"),
  turn: seatSchema.optional().describe("Whose turn it is. The Lord's, if left out"),
  phase: z.enum(phases).optional(),
};

type Row = z.infer<typeof positionSeat> & { readonly path: string };
type Position = z.infer<z.ZodObject<typeof positionKeys>> & {
  seats: readonly z.infer<typeof positionSeat>[];
};

export function identityAt({ identity, path }: Row): Identity {
  const kind = {
    en: "an identity: lord, minister, outlaw or usurper",
    zh: "身份（主公、忠臣、反贼或内奸）",
  };
  return lookUp(identityWords, identity, `${path}.identity`, kind);
}

function delayedAt({ judgement = [], path }: Row): { wanted: CardPattern; as?: CardName }[] {
  return judgement.map((given, index) => {
    const place = `${path}.judgement[${index}]`;
    if (typeof given !== "object") return { wanted: parseCard(given, place) };
    const as = lookUp(cardWords, given.as, `${place}.as`, { en: "a card", zh: "牌名" });
    return { wanted: parseCard(given.card, `${place}.card`), as };
  });
}

/** Finds a real card for each of these, or throws. */
function dealer(wanted: readonly CardPattern[]): (card: CardPattern) => CardId {
  const cards = allot(wanted);
  return (card) => {
    const id = cards.get(card);
    if (id !== undefined) return id;
    const { given, path, fits } = card;
    const en = `No “${given}” is left: the deck has ${fits.length}, and the file has placed that many already.`;
    const zh = `“${given}”不够用：整副牌只有 ${fits.length} 张，已经都放在别处了。`;
    throw fault(path, "card-used-up", en, zh);
  };
}

/** The command that lays the position out on this empty table. Throws its first fault. */
export function arrangement(
  state: State,
  position: Position,
  usualPhase: Phase,
): CommandOf<"arrange"> {
  const rows = inSeatOrder(position.seats).map((row) => ({
    row,
    hand: parseCards(row.hand, `${row.path}.hand`),
    equipment: parseCards(row.equipment, `${row.path}.equipment`),
    judgement: delayedAt(row),
  }));
  const pile = parseCards(position.pile, "pile");
  const discard = parseCards(position.discard, "discard");
  const held = rows.flatMap(({ hand, equipment, judgement }) => [
    ...hand,
    ...equipment,
    ...judgement.map(({ wanted }) => wanted),
  ]);
  const idOf = dealer([...held, ...pile, ...discard]);

  const players = rows.map(({ row, hand, equipment, judgement }): Arranged => {
    const kind = { en: "one of the standard generals", zh: "标准版的武将" };
    return {
      identity: identityAt(row),
      general: lookUp(generalWords, row.general ?? "general", `${row.path}.general`, kind),
      ...(row.hp && { hp: row.hp }),
      ...(row.dead && { dead: true }),
      hand: hand.map(idOf),
      equipment: equipment.map(idOf),
      judgement: judgement.map(({ wanted, as }) => ({ card: idOf(wanted), ...(as && { as }) })),
    };
  });
  const lord = players.findIndex(({ identity }) => identity === "lord") + 1;
  const { rest = "under", turn = lord, phase = usualPhase } = position;
  const cards = { pile: pile.map(idOf), discard: discard.map(idOf), rest };
  const command = { type: "arrange", players, ...cards, turn, phase } as const;

  const misfit = positionFault(state, command);
  if (!misfit) return command;
  const { refusal, seat, key } = misfit;
  throw faultAt(seat ? `${rows[seat - 1]?.row.path}.${key}` : key, refusal);
}
