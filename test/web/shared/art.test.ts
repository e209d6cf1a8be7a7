import icons from "@iconify-json/game-icons/icons.json" with { type: "json" };
import { describe, expect, test } from "vitest";
import { identities } from "../../../services/games/sanguosha/rules/options.ts";
import { builtInRoles } from "../../../services/games/werewolf/roles/index.ts";
import { catalogue as sanguosha } from "../../../web/games/sanguosha/catalogue.ts";
import { names as sanguoshaNames } from "../../../web/games/sanguosha/names.ts";
import { catalogue as werewolf } from "../../../web/games/werewolf/catalogue.ts";
import { names as werewolfNames } from "../../../web/games/werewolf/names.ts";
import { catalogue as shared } from "../../../web/shared/art/catalogue.ts";

describe.each([
  {
    game: "werewolf",
    roles: builtInRoles.map(({ id }) => id),
    own: werewolf,
    names: werewolfNames,
  },
  { game: "sanguosha", roles: identities, own: sanguosha, names: sanguoshaNames },
])("in $game", ({ game, roles, own, names }) => {
  test("every role has an emblem, and nothing else has", () => {
    expect(Object.keys(own.emblems).sort()).toEqual([...roles].sort());
    expect(roles.map(names.emblemOf)).toEqual(roles.map((role) => `${game}-${role}`));
  });

  test("a role that the game does not know has the shared emblem", () => {
    expect(shared.emblems).toHaveProperty(names.emblemOf("企鹅"));
  });
});

test("each emblem is an icon of its own", () => {
  const used = [shared, werewolf, sanguosha].flatMap(({ emblems }) => Object.values(emblems));
  expect(used.filter((icon, index) => used.indexOf(icon) !== index)).toEqual([]);
  expect(used.filter((icon) => !(icon in icons.icons))).toEqual([]);
});
