import { ChartLine, type LucideIcon, MessageSquareText, Video } from "lucide-react";
import type { ComponentType } from "react";
import type { Wording } from "../../../services/engine/wording.ts";
import type { FullMatch } from "../../../services/matches/replies.ts";
import { withMessages } from "../../shared/i18n/with-messages.tsx";
import { onDemand } from "../../shared/ui/on-demand.tsx";
import type { Cursor } from "../replay/timeline/use-cursor.ts";

/** The match is always over. */
export interface CoachProps {
  match: FullMatch;
  cursor: Cursor;
}

export interface CoachPanel {
  /** For the address: `?panel=odds`. */
  readonly id: string;
  readonly icon: LucideIcon;
  readonly name: Wording;
  /** The question that it answers, in a line. */
  readonly about: Wording;
  /** Made with `onDemand`, so that a plain replay loads none of it. */
  readonly Content: ComponentType<CoachProps>;
}

export const curvePanel: CoachPanel = {
  id: "curve",
  icon: ChartLine,
  name: { zh: "胜率走势", en: "Where it turned" },
  about: {
    zh: "哪里是转折，哪些是失误、哪些是运气",
    en: "Each side's chance, and errors apart from bad luck",
  },
  Content: onDemand(async () =>
    withMessages((await import("./curve/curve.tsx")).Curve, "analysis"),
  ),
};

export const commentsPanel: CoachPanel = {
  id: "comments",
  icon: MessageSquareText,
  name: { zh: "点评", en: "Comments" },
  about: { zh: "给任何一步写点评、画箭头", en: "Words, marks and arrows on any step" },
  Content: onDemand(async () => (await import("./comments/comments.tsx")).Comments),
};

export const videoPanel: CoachPanel = {
  id: "video",
  icon: Video,
  name: { zh: "录像", en: "Video" },
  about: { zh: "从任何一步跳到录像的同一时刻", en: "Open the recording at any step" },
  Content: onDemand(async () => (await import("./video/video.tsx")).VideoPanel),
};
