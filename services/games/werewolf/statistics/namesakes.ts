import { comparableName, customId, customName } from "../../../engine/typed-name.ts";
import type { Namesakes } from "../../../statistics/definition.ts";
import { namesOf, roleNamed } from "../roles/by-name.ts";
import { builtInRoles } from "../roles/index.ts";
import { sideOf } from "../roles/role.ts";
import { boardFault, makeBoard, makeBoardKey, parseBoardKey, spareCount } from "../rules/board.ts";
import { choosesSide } from "../rules/result/open-sides.ts";
import { withSpareCards } from "../rules/result/seated-board.ts";
import type { Card } from "../rules/state.ts";

const idsByName = JSON.stringify(
  Object.fromEntries(
    builtInRoles
      .flatMap(namesOf)
      .map((name) => [customId(comparableName(name)), roleNamed(name)?.id]),
  ),
).replaceAll("'", "''");

function role(column: string): string {
  const folded = `lower(translate(${column}, ' -\u3000', ''))`;
  return `case when ${column} like '${customId("%")}'
    then coalesce('${idsByName}'::jsonb ->> ${folded}, ${column}) else ${column} end`;
}

/** A card on the other side makes another board, whatever it is called. */
function asBuiltIn(card: Card): Card {
  const meant = roleNamed(customName(card.role) ?? "");
  const fits = meant && (choosesSide(meant) || sideOf(meant.group) === sideOf(card.group));
  return fits ? { role: meant.id, group: meant.group, count: card.count } : card;
}

function board(key: string): string {
  if (!key.includes(":")) return key;
  const cards = parseBoardKey(key);
  const renamed = cards.map(asBuiltIn);
  const whole = spareCount(cards) > 0 ? renamed : withSpareCards(renamed);
  return boardFault(whole) ? key : makeBoardKey(makeBoard(whole));
}

export const namesakes: Namesakes = { role, board };
