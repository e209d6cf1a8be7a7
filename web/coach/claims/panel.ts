import { MessagesSquare } from "lucide-react";
import { onDemand } from "../../games/on-demand.tsx";
import type { CoachPanel } from "../panel.ts";

export const claimsPanel: CoachPanel = {
  id: "board",
  icon: MessagesSquare,
  name: { zh: "表态与票型", en: "Claims and ballots" },
  about: { zh: "谁说了真话，谁跟谁一起投票", en: "Who told the truth, and who voted with whom" },
  games: ["werewolf"],
  Content: onDemand(async () => (await import("./board.tsx")).Board),
};
