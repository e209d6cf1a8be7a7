import { customId } from "../../../../engine/typed-name.ts";
import { glossary } from "../../../../exchange/spreadsheets/glossary.ts";
import { firstRoles } from "../../roles/by-name.ts";
import { builtInRole, builtInRoles, plainRole } from "../../roles/index.ts";
import type { RoleId } from "../../roles/role.ts";

// A role as a table writes it: 女巫, 傀儡女巫, 女巫（情侣）, 盗贼-女巫.

const cardNamed = glossary(
  Object.fromEntries(
    builtInRoles.map(({ id, name, otherNames }) => {
      return [id, [name.zh, name.en.replaceAll(" ", ""), otherNames ?? id].join(" ")];
    }),
  ),
);

/** What a seat became. Only the first of these tell its side. */
const recruited = /傀儡|被?[转轉]化者?|puppet|convert(ed)?/i;
const bound = /情[侣侶]|[恋戀]人|新郎|[证證]婚人|lover|groom|witness/i;
const punctuation = /[\s()（）[\]【】/+·,，、:：→>-]+/;

interface RoleCell {
  /** Undefined for a puppet whose card is not written. */
  readonly card?: RoleId;
  readonly isRecruit: boolean;
}

/** A role that takes a spare card may have that card after its name. */
function takerIn([first = "", second = "", ...more]: readonly string[]): RoleId | undefined {
  const taker = builtInRole(cardNamed(first) ?? "");
  return taker?.spare && cardNamed(second) && more.length === 0 ? taker.id : undefined;
}

export function parseRoleCell(text: string): RoleCell | undefined {
  const plain = cardNamed(text);
  if (plain) return { card: plain, isRecruit: false };
  const isRecruit = recruited.test(text);
  const words = text.replace(recruited, " ").replace(bound, " ").split(punctuation).filter(Boolean);
  if (words.length === 0) return isRecruit ? { isRecruit } : undefined;
  const card = cardNamed(words.join("")) ?? takerIn(words);
  return card ? { card, isRecruit } : undefined;
}

export function roleInCell(text: string): RoleId | undefined {
  const cell = parseRoleCell(text);
  return cell && (cell.card ?? plainRole.id);
}

/** Tables were once free to use any name but those of the first roles, on any side. */
export function formerRole(text: string): RoleId | null {
  const card = cardNamed(text);
  return firstRoles.some(({ id }) => id === card) ? null : customId(text);
}
