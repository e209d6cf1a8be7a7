import type { PlayoutRules } from "../../../../engine/playout/rules.ts";
import { heuristicBot } from "../../bots/bot.ts";
import type { Command } from "../../rules/commands.ts";
import type { Fact } from "../../rules/facts.ts";
import { sanguosha } from "../../rules/game.ts";
import { identityCards, sideOf } from "../../rules/options.ts";
import type { Prompt } from "../../rules/prompts.ts";
import type { State } from "../../rules/state.ts";
import { reshuffle } from "./reshuffle.ts";

export const sanguoshaPlayouts: PlayoutRules<State, Command, Fact, Prompt> = {
  game: sanguosha,
  bot: heuristicBot,
  playouts: { first: 30, most: 200 },
  calibration: {
    zh: "在机器人对局上，它比固定猜一个比例更准；还没有用真人对局检验过。",
    en: "It beat a constant guess on bots' matches, and has not been tried on people's.",
  },
  unplayed: {
    zh: "这局没有记录手牌和出牌（实体牌局只记身份和阵亡），无法推演。",
    en: "No hands or plays were recorded, as is usual with physical cards, so there is no point to play on from.",
  },
  sides: ({ players, options }) => [...new Set(identityCards(players.length, options).map(sideOf))],
  playable: (history) => history,
  canFork: ({ asking }) => asking !== null,
  periodOf: ({ physical, round }) => (physical || round === 0 ? null : { round, part: "round" }),
  reshuffle,
  caveats: () => [],
};
