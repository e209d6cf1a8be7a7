import { customId } from "../../../../engine/typed-name.ts";
import type { RoleId } from "../../roles/role.ts";
import { countOf, deckOf, spareCount } from "../board.ts";
import type { CardChoice } from "../commands.ts";
import { type BoardPreset, presets } from "../presets.ts";
import { without } from "../spare.ts";

// A result lists the seated cards, and a board has the spare ones too.

/** The presets that have these cards and so many more, each with the cards that it has left. */
export function presetsWith(
  roles: readonly RoleId[],
  more: number,
): (BoardPreset & { readonly left: readonly RoleId[] })[] {
  return presets
    .filter(({ board }) => countOf(board) === roles.length + more)
    .map((preset) => ({ ...preset, left: without(deckOf(preset.board), roles) }))
    .filter(({ left }) => left.length === more);
}

/** The preset that these cards were dealt from, or else the cards with the spare ones unnamed. */
export function withSpareCards(seated: readonly CardChoice[]): readonly CardChoice[] {
  const count = spareCount(seated);
  if (count === 0) return seated;
  const [preset] = presetsWith(deckOf(seated), count);
  return preset?.board ?? [...seated, { role: customId("?"), group: "villager", count }];
}
