import type { Wording } from "../../../../services/engine/wording.ts";
import { defaultClocks } from "../../../../services/games/sanguosha/rules/live.ts";
import type { RoomGame } from "../../../features/room/game.ts";
import { SetUpEditor, SetUpSummary, usualSetUp } from "../new-match/set-up.tsx";
import { Match } from "./match.tsx";
import { Outcome } from "./outcome.tsx";

const clockNames: Readonly<Record<keyof typeof defaultClocks, Wording>> = {
  general: { zh: "选将", en: "Choosing a general" },
  play: { zh: "每次出牌、弃牌", en: "Each play, and discarding" },
  answer: { zh: "响应和技能", en: "Responses and skills" },
  cancel: { zh: "无懈可击", en: "Cancel All" },
  rescue: { zh: "濒死求桃", en: "Saving the dying" },
};

export const sanguoshaRoom: RoomGame = {
  usualSetUp,
  usualClocks: defaultClocks,
  clockNames,
  setUpFault: () => null,
  SetUpEditor,
  SetUpSummary,
  Match,
  Outcome,
};
