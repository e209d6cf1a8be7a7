import type { Teaching } from "../../../../engine/teaching/teaching.ts";
import { roleName } from "../../roles/index.ts";
import { groups } from "../../roles/role.ts";
import type { Command } from "../../rules/commands.ts";
import type { Fact } from "../../rules/facts.ts";
import { werewolf } from "../../rules/game.ts";
import { sideAt } from "../../rules/result/verdict.ts";
import { cardAt, groupAt } from "../../rules/seats.ts";
import type { State } from "../../rules/state.ts";
import { groupNames } from "../../words/names.ts";
import { positionName } from "../../words/stages.ts";
import { dilemma } from "./dilemma.ts";
import { secondsOf } from "./duration.ts";
import { kinds, roles, usualSearches } from "./kinds.ts";
import { happenings } from "./moments.ts";

export const teaching: Teaching<State, Command, Fact> = {
  rules: werewolf,
  kinds,
  groups: groups.map((id) => ({ id, name: groupNames[id] })),
  roles,
  roleTellsGroup: true,
  usualSearches,
  roleName,
  placeName: positionName,
  happenings,
  dilemma,
  seconds: secondsOf,
  trueRoleOf(truth, seat, { statuses }) {
    const state = { ...truth, statuses };
    const card = cardAt(state, seat);
    return card ? { group: groupAt(state, seat) ?? card.group, role: card.role } : null;
  },
  areFriends(truth, one, other, { statuses }) {
    const state = { ...truth, statuses };
    return sideAt(state, one) === sideAt(state, other);
  },
};
