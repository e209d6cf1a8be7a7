import { MessagesSquare } from "lucide-react";
import type { CoachPanel } from "../../../../features/coach/panel.ts";
import { onDemand } from "../../../../shared/ui/on-demand.tsx";

export const claimsPanel: CoachPanel = {
  id: "board",
  icon: MessagesSquare,
  name: { zh: "表态与票型", en: "Claims and ballots" },
  about: { zh: "谁说了真话，谁跟谁一起投票", en: "Who told the truth, and who voted with whom" },
  Content: onDemand(async () => (await import("./board.tsx")).ClaimsBoard),
};
