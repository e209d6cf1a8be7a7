import { lazily } from "../../shared/ui/lazy.ts";
import { onDemand } from "../../shared/ui/on-demand.tsx";
import type { PageGame } from "../game.ts";

export type WerewolfMessages = typeof import("./messages/zh/index.ts");

export const werewolfPages: PageGame = {
  id: "werewolf",
  name: { zh: "狼人杀", en: "Werewolf" },
  names: lazily(async () => (await import("./names.ts")).names),
  messages: {
    zh: lazily(() => import("./messages/zh/index.ts")),
    en: lazily<WerewolfMessages>(() => import("./messages/en/index.ts")),
  },
  replayMessages: {
    zh: lazily(() => import("./messages/zh/reading.ts")),
    en: lazily(() => import("./messages/en/reading.ts")),
  },
  newMatch: lazily(async () => (await import("./new-match/new-match-form.tsx")).NewMatchForm),
  console: lazily(async () => (await import("./console/console.tsx")).Console),
  screen: lazily(async () => (await import("./screen/screen.tsx")).Screen),
  overlay: lazily(async () => (await import("./broadcast/overlay.tsx")).Overlay),
  paper: lazily(async () => (await import("./paper.ts")).paper),
  matchDay: lazily(async () => (await import("./match-day.ts")).matchDay),
  regulations: lazily(
    async () => (await import("./new-match/regulations.tsx")).werewolfRegulations,
  ),
  room: lazily(async () => (await import("./live/game.ts")).werewolfRoom),
  replay: lazily(async () => (await import("./replay/replay.tsx")).Replay),
  recap: lazily(async () => (await import("./replay/recap.ts")).recapOf),
  branch: lazily(async () => (await import("./coach/branch/table.tsx")).WerewolfBranch),
  figures: lazily(async () => (await import("./statistics/game.ts")).werewolfFigures),
  teaching: lazily(async () => {
    return (await import("../../../services/games/werewolf/coach/teaching/teaching.ts")).teaching;
  }),
  StepView: onDemand(async () => (await import("./replay/step-view.tsx")).StepView),
  PuzzleBoard: onDemand(async () => (await import("./replay/step-view.tsx")).PuzzleBoard),
};
