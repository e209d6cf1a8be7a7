import { MessageSquareText } from "lucide-react";
import { onDemand } from "../../../shared/ui/on-demand.tsx";
import type { CoachPanel } from "../panel.ts";

export const commentsPanel: CoachPanel = {
  id: "comments",
  icon: MessageSquareText,
  name: { zh: "点评", en: "Comments" },
  about: { zh: "给任何一步写点评、画箭头", en: "Words, marks and arrows on any step" },
  Content: onDemand(async () => (await import("./comments.tsx")).Comments),
};
