import { living } from "../../rules/seats.ts";
import { facesExile, topicOf } from "../claims-to-make.ts";
import { livingMates, realSeers } from "../tactics/mates.ts";
import { pack } from "../tactics/pack.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** He trades himself for a god once he is lost anyway, and now and then for the seer at once. */
export const whiteWolfKing: RoleTactics = {
  role: "white-wolf-king",
  plays: {
    explodes(bot) {
      if (livingMates(bot).length === 0) return false;
      if (facesExile(bot)) return true;
      const hasSeer = realSeers(bot, living(bot.state)).length > 0;
      return topicOf(bot) === "day" && hasSeer && bot.chance(25);
    },
    take: (bot, seats) => realSeers(bot, seats)[0] ?? pack.enemy(bot, seats),
  },
};
