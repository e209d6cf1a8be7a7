import { lazily } from "../../shared/ui/lazy.ts";
import { onDemand } from "../../shared/ui/on-demand.tsx";
import type { PageGame } from "../game.ts";

export type SanguoshaMessages = typeof import("./messages/zh/index.ts");

export const sanguoshaPages: PageGame = {
  id: "sanguosha",
  name: { zh: "三国杀", en: "Sanguosha" },
  names: lazily(async () => (await import("./names.ts")).names),
  messages: {
    zh: lazily(() => import("./messages/zh/index.ts")),
    en: lazily<SanguoshaMessages>(() => import("./messages/en/index.ts")),
  },
  newMatch: lazily(async () => (await import("./new-match/new-match-form.tsx")).NewMatchForm),
  console: lazily(async () => (await import("./console/console.tsx")).Console),
  screen: lazily(async () => (await import("./screen/screen.tsx")).Screen),
  overlay: lazily(async () => (await import("./broadcast/overlay.tsx")).Overlay),
  paper: lazily(async () => (await import("./paper.ts")).paper),
  matchDay: lazily(async () => (await import("./match-day.tsx")).matchDay),
  room: lazily(async () => (await import("./live/game.ts")).sanguoshaRoom),
  againstBots: lazily(async () => (await import("./live/against-bots.tsx")).AgainstBots),
  replay: lazily(async () => (await import("./replay/replay.tsx")).Replay),
  recap: lazily(async () => (await import("./replay/recap.ts")).recapOf),
  branch: lazily(async () => (await import("./coach/branch/table.tsx")).SanguoshaBranch),
  figures: lazily(async () => (await import("./statistics/game.ts")).sanguoshaFigures),
  teaching: lazily(async () => {
    return (await import("../../../services/games/sanguosha/coach/teaching/teaching.ts")).teaching;
  }),
  StepView: onDemand(async () => (await import("./replay/step-view.tsx")).StepView),
  PuzzleBoard: onDemand(async () => (await import("./replay/step-view.tsx")).PuzzleBoard),
};
