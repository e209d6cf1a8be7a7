import { foldName } from "../../../../clubs/names.ts";
import { customId, customName } from "../../../../engine/typed-name.ts";
import type { Rejection } from "../../../../errors/rejection.ts";
import { fault } from "../../../../exchange/fault.ts";
import { roleNamed } from "../../roles/by-name.ts";
import { builtInRole, builtInRoles } from "../../roles/index.ts";
import type { RoleId } from "../../roles/role.ts";
import type { CardChoice } from "../../rules/commands.ts";
import type { Board } from "../../rules/state.ts";
import type { SheetHead } from "./schema.ts";

function parseRole(written: string): RoleId {
  return builtInRole(written) || customName(written) !== null ? written : customId(written);
}

/** A card that an act names. A bare name is a custom role's if the board has no built-in one of it. */
export function parseCard(written: string, board: Board): RoleId {
  const meant = [written, customId(written)].find((id) => board.some(({ role }) => role === id));
  return meant ?? parseRole(written);
}

/** A custom role goes by its bare name, unless that would be read as another role. */
export function makeRole(id: RoleId): string {
  const name = customName(id);
  return name !== null && parseRole(name) === id ? name : id;
}

function unknownRole(written: string, path: string): Rejection {
  const meant = builtInRole(foldName(written)) ?? roleNamed(written);
  const ids = (meant ? [meant] : builtInRoles).map(({ id }) => id);
  const en = `There is no role “${written}”. Write ${ids.join(", ")}, or list it in customRoles.`;
  const zh = `没有“${written}”这个身份。请写 ${ids.join("、")}，或把它写进 customRoles。`;
  return fault(path, "unknown-role", en, zh);
}

/** The roles that were built in when sheets were first written. */
const firstRoles = builtInRoles.slice(0, 20).map(({ id }) => id);

/** An older sheet may have given a custom role the id that a built-in one has since taken. */
function isOlderCustom(written: string, { customRoles = {}, seats, spare }: SheetHead): boolean {
  if (!Object.hasOwn(customRoles, written) || !builtInRole(written)) return false;
  const cards = [...seats.map(({ role }) => role), ...(spare ?? [])];
  return !firstRoles.includes(written) && !cards.includes(customId(written));
}

export function cardOf(written: string, head: SheetHead, path: string): CardChoice {
  const role = isOlderCustom(written, head) ? customId(written) : parseRole(written);
  const name = customName(role);
  if (name === null) return { role, count: 1 };
  const { customRoles = {} } = head;
  const custom = Object.hasOwn(customRoles, name) ? customRoles[name] : undefined;
  if (!custom) throw unknownRole(written, path);
  return { role, ...custom, count: 1 };
}

/** Its seats would otherwise get the built-in role's skill, which the writer meant to replace. */
export function refuseShadowedRoles(
  { customRoles = {} }: SheetHead,
  cards: readonly CardChoice[],
): void {
  const shadowed = Object.keys(customRoles).find((name) => {
    return builtInRole(name) && !cards.some(({ role }) => role === customId(name));
  });
  if (shadowed === undefined) return;
  const en = "This is a built-in role. Give the custom role another name.";
  const zh = "这是内置身份，请给自定义身份换个名字。";
  throw fault(`customRoles.${shadowed}`, "built-in-role", en, zh);
}
