import type { Teaching } from "../../../../engine/teaching/teaching.ts";
import type { Command } from "../../rules/commands.ts";
import type { Fact } from "../../rules/facts.ts";
import { sanguosha } from "../../rules/game.ts";
import { identities } from "../../rules/options.ts";
import { areFriends, countedAs } from "../../rules/result/figures.ts";
import type { State } from "../../rules/state.ts";
import { identityNames } from "../../words/identities.ts";
import { generalName } from "../../words/names.ts";
import { positionName } from "../../words/position-name.ts";
import { dilemma } from "./dilemma.ts";
import { secondsOf } from "./duration.ts";
import { generals, happenings, kinds, usualSearches } from "./moments.ts";

export const teaching: Teaching<State, Command, Fact> = {
  rules: sanguosha,
  kinds,
  groups: identities.map((id) => ({ id, name: identityNames[id] })),
  roles: generals,
  roleTellsGroup: false,
  usualSearches,
  roleName: generalName,
  placeName: positionName,
  happenings,
  dilemma,
  seconds: secondsOf,
  areFriends,
  trueRoleOf({ players }, seat) {
    const player = players[seat - 1];
    return player?.identity ? { group: player.identity, role: countedAs(player.general) } : null;
  },
};
