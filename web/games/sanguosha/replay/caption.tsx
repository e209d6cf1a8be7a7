import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { positionName } from "../../../../services/games/sanguosha/words/position-name.ts";
import styles from "../../../features/replay/caption.module.css";
import { CaptionFrame } from "../../../features/replay/caption.tsx";
import type { Timeline } from "../../../features/replay/timeline/timeline.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import type { Frame } from "./timeline/frames.ts";
import { sentencesOf } from "./timeline/timeline.ts";

export function Caption({ frame, timeline }: { frame: Frame; timeline: Timeline }): ReactNode {
  const t = useTranslations("replay");
  const say = useWording();
  const sentences = sentencesOf(frame, timeline.texts).map(say);
  return (
    <CaptionFrame
      brief
      frame={frame}
      timeline={timeline}
      heading={say(positionName(frame.state))}
      intervention={frame.state.ending?.called ? "called" : null}
    >
      {frame.index > 0 && <p className={styles.news}>{sentences.join(t("gap"))}</p>}
    </CaptionFrame>
  );
}
