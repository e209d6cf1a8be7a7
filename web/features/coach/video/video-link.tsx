import { CirclePlay } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Video } from "../../../../services/coach/lessons/replies.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";
import { buttonClass } from "../../../shared/ui/button.tsx";
import type { Pacing } from "../../replay/timeline/timeline.ts";
import { addressAt, makeClock } from "./address.ts";
import { useVideoTimes } from "./times.ts";

interface Props {
  match: FullMatch;
  pacing: Pacing;
  step: string;
  video: Video;
}

/** A link out. Nothing of the video's site is loaded until it is followed. */
export function VideoLink({ match, pacing, step, video }: Props): ReactNode {
  const t = useTranslations("lessons.video");
  const { seconds, guessed } = useVideoTimes(match, pacing).timeOf(video, step);
  const time = t(guessed ? "about" : "at", { time: makeClock(seconds) });
  const label = t("open", { time, site: new URL(video.url).hostname });
  return (
    <a
      className={buttonClass()}
      href={addressAt(video.url, seconds)}
      target="_blank"
      rel="noopener noreferrer"
      aria-label={label}
      title={label}
    >
      <CirclePlay /> {time}
    </a>
  );
}
