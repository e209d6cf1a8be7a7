import { MessagesSquare, Percent } from "lucide-react";
import type { CoachPanel } from "../../../features/coach/panel.ts";
import { withMessages } from "../../../shared/i18n/with-messages.tsx";
import { onDemand } from "../../../shared/ui/on-demand.tsx";

export const oddsPanel: CoachPanel = {
  id: "odds",
  icon: Percent,
  name: { zh: "盘狼坑", en: "What could be known" },
  about: {
    zh: "凭一个座位确知的信息，谁可能是狼",
    en: "Who could be a wolf, by what one seat knew for certain",
  },
  Content: onDemand(async () => (await import("./odds/odds.tsx")).OddsPanel),
};

export const claimsPanel: CoachPanel = {
  id: "board",
  icon: MessagesSquare,
  name: { zh: "表态与票型", en: "Claims and ballots" },
  about: { zh: "谁说了真话，谁跟谁一起投票", en: "Who told the truth, and who voted with whom" },
  Content: onDemand(async () =>
    withMessages((await import("./claims/board.tsx")).ClaimsBoard, "judge"),
  ),
};
