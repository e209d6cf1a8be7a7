import { ChartLine } from "lucide-react";
import { onDemand } from "../../../shared/ui/on-demand.tsx";
import type { CoachPanel } from "../panel.ts";

export const curvePanel: CoachPanel = {
  id: "curve",
  icon: ChartLine,
  name: { zh: "胜率走势", en: "Where it turned" },
  about: {
    zh: "哪里是转折，哪些是失误、哪些是运气",
    en: "Each side's chance, and errors apart from bad luck",
  },
  Content: onDemand(async () => (await import("./curve.tsx")).Curve),
};
