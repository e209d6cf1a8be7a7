import { useTranslations } from "next-intl";
import { type ReactNode, type RefObject, useLayoutEffect, useRef } from "react";
import { wordsOf } from "../../../../services/engine/text.ts";
import { dayOrNightName } from "../../../../services/games/werewolf/words/stages.ts";
import type { SeatNames } from "../../../features/judge/seating/lineup.ts";
import shared from "../../../features/replay/caption.module.css";
import { CaptionFrame } from "../../../features/replay/caption.tsx";
import { useSeatPlayer } from "../../../features/replay/seat-player.tsx";
import type { Timeline } from "../../../features/replay/timeline/timeline.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { clockOf } from "../../../shared/ui/clock.ts";
import styles from "./caption.module.css";
import { ClaimTags } from "./claimed.tsx";
import { SeatChip, SeatLabel } from "./seat-label.tsx";
import { Tally } from "./tally.tsx";
import {
  explanationIn,
  headingOf,
  interventionIn,
  sentencesOf,
  speechIn,
  whispersIn,
} from "./timeline/frame-content.ts";
import { type Frame, factIn } from "./timeline/frames.ts";

/**
 * On a phone the page scrolls through a long speech. A reader who steps on from within one is
 * taken to the top of the next; one who has scrolled past it, to the panels, is left there.
 */
function useReadingStart(step: number): RefObject<HTMLElement | null> {
  const caption = useRef<HTMLElement>(null);
  const earlier = useRef({ step, height: 0 });

  useLayoutEffect(() => {
    if (!caption.current) return;
    const { top, height } = caption.current.getBoundingClientRect();
    const hidden = Number.parseFloat(getComputedStyle(caption.current).scrollMarginTop) - top;
    const wasReading = hidden > 0 && hidden < earlier.current.height;
    if (step !== earlier.current.step && wasReading) caption.current.scrollIntoView();
    earlier.current = { step, height };
  });

  return caption;
}

interface Props {
  frame: Frame;
  timeline: Timeline;
  names: SeatNames;
}

export function Caption({ frame, timeline, names }: Props): ReactNode {
  const t = useTranslations("replay");
  const say = useWording();
  const element = useReadingStart(frame.index);
  const spoke = factIn(frame, "spoke");
  const playerAt = useSeatPlayer();
  const vote = factIn(frame, "voted")?.vote;
  const speech = speechIn(frame, timeline.texts);

  const rest = spoke
    ? []
    : frame.facts.filter(({ type }) => type !== "voted" && type !== "whispered");
  const sentences = sentencesOf(rest, timeline.texts).map(say);
  const explanation = explanationIn(frame).map(say);
  const half = say(dayOrNightName(frame.round, frame.time));

  return (
    <CaptionFrame
      ref={element}
      frame={frame}
      timeline={timeline}
      heading={frame.round > 0 ? `${half} · ${say(headingOf(frame))}` : half}
      intervention={interventionIn(frame)}
      speech={speech && <blockquote className={styles.speech}>{speech}</blockquote>}
    >
      {spoke && (
        <p className={styles.speaker}>
          <SeatLabel
            seat={spoke.seat}
            state={frame.state}
            name={playerAt(spoke.seat, names[spoke.seat])}
            withRole
          />
          {spoke.seconds !== null && <time>{clockOf(spoke.seconds)}</time>}
        </p>
      )}
      {spoke && factIn(frame, "claimed") && (
        <p className={styles.claims}>
          <ClaimTags frame={frame} />
        </p>
      )}
      {sentences.length > 0 && <p className={shared.news}>{sentences.join(t("gap"))}</p>}
      {explanation.length > 0 && (
        <ul className={styles.explanation}>
          {explanation.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      )}
      {whispersIn(frame).map(({ seat, words }, order) => (
        <p key={order} className={styles.whisper}>
          <SeatChip seat={seat} state={frame.state} /> {wordsOf(words, timeline.texts)}
        </p>
      ))}
      {vote && <Tally vote={vote} state={frame.state} />}
    </CaptionFrame>
  );
}
