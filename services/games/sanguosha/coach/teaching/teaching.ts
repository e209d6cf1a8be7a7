import type { Teaching } from "../../../../engine/teaching/teaching.ts";
import type { Command } from "../../rules/commands.ts";
import type { Fact } from "../../rules/facts.ts";
import { areFriends, countedAs } from "../../rules/figures.ts";
import { sanguosha } from "../../rules/game.ts";
import { identities } from "../../rules/options.ts";
import type { State } from "../../rules/state.ts";
import { generalName, identityNames } from "../../words/names.ts";
import { momentName } from "../../words/places.ts";
import { dilemma } from "./dilemma.ts";
import { happenings } from "./happenings.ts";
import { generals, kinds, usualSearches } from "./kinds.ts";
import { secondsOf } from "./length.ts";

export const teaching: Teaching<State, Command, Fact> = {
  game: sanguosha.id,
  rules: sanguosha,
  kinds,
  groups: identities.map((id) => ({ id, name: identityNames[id] })),
  roles: generals,
  roleTellsGroup: false,
  usualSearches,
  roleName: generalName,
  placeName: momentName,
  happenings,
  dilemma,
  seconds: secondsOf,
  areFriends,
  partOf({ players }, seat) {
    const player = players[seat - 1];
    return player?.identity ? { group: player.identity, role: countedAs(player.general) } : null;
  },
};
