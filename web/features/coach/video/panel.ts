import { Video } from "lucide-react";
import { onDemand } from "../../../shared/ui/on-demand.tsx";
import type { CoachPanel } from "../panel.ts";

export const videoPanel: CoachPanel = {
  id: "video",
  icon: Video,
  name: { zh: "录像", en: "Video" },
  about: { zh: "从任何一步跳到录像的同一时刻", en: "Open the recording at any step" },
  Content: onDemand(async () => (await import("./video.tsx")).VideoPanel),
};
