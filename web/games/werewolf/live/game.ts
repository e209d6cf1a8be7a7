import type { Wording } from "../../../../services/engine/wording.ts";
import { boardFault } from "../../../../services/games/werewolf/rules/board.ts";
import { defaultRules } from "../../../../services/games/werewolf/rules/house-rules.ts";
import { defaultClocks } from "../../../../services/games/werewolf/rules/live/wait.ts";
import { standardPreset } from "../../../../services/games/werewolf/rules/presets.ts";
import type { RoomGame } from "../../../features/room/game.ts";
import { makeSetUp, readSetUp } from "../new-match/draft.ts";
import { SetUpEditor, SetUpSummary } from "../new-match/set-up.tsx";
import { Announcer } from "./announcer.tsx";
import { Match } from "./match.tsx";
import { Outcome } from "./outcome.tsx";

const clockNames: Readonly<Record<keyof typeof defaultClocks, Wording>> = {
  night: { zh: "夜间行动（狼人×2）", en: "Night act (wolves ×2)" },
  speech: { zh: "每人发言", en: "Each speech" },
  vote: { zh: "投票、上警", en: "Voting and standing" },
  skill: { zh: "出局技能", en: "Death skills" },
};

export const werewolfRoom: RoomGame = {
  usualSetUp: makeSetUp({ board: standardPreset.board, rules: defaultRules }),
  usualClocks: defaultClocks,
  clockNames,
  setUpFault: (setUp) => boardFault(readSetUp(setUp).board)?.message ?? null,
  SetUpEditor,
  SetUpSummary,
  Match,
  Outcome,
  hasBallots: true,
  Announcer,
};
