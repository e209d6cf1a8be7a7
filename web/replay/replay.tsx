import type { ReactNode } from "react";
import { seatNames } from "../table/seat-names.ts";
import { Table } from "../table/table.tsx";
import { Caption } from "./caption.tsx";
import { Centrepiece } from "./centrepiece.tsx";
import { Controls } from "./controls.tsx";
import { Heading } from "./heading.tsx";
import { Panels } from "./panels/panels.tsx";
import styles from "./replay.module.css";
import { speakerIn } from "./story/frames.ts";
import type { Match } from "./story/story.ts";
import { arrowsIn, isDark, speechIn } from "./story/telling.ts";
import { useAutoplay } from "./use-autoplay.ts";
import { useKeys } from "./use-keys.ts";
import { usePlace } from "./use-place.ts";
import { useSwipe } from "./use-swipe.ts";

/** In characters: what fits in the caption at its usual height. */
const shortSpeech = 150;

export function Replay({ match }: { match: Match }): ReactNode {
  const place = usePlace(match);
  const { frame, story, goTo } = place;
  const autoplay = useAutoplay(place);
  const swipe = useSwipe((direction) => goTo(frame.index + direction));
  useKeys(place, autoplay.toggle);
  const names = seatNames(match.players, match.names);
  const transcribed = place.known.some(
    (known) => speechIn(known, story.texts).length > shortSpeech,
  );

  return (
    <div
      className={styles.replay}
      data-step={frame.index}
      data-transcribed={transcribed ? "" : undefined}
    >
      <Heading match={match} place={place} />
      <div className={styles.main}>
        <div className={styles.swiped} {...swipe}>
          <Table
            state={frame.state}
            names={names}
            arrows={arrowsIn(frame)}
            speaking={speakerIn(frame)}
            night={isDark(frame)}
            compact
          >
            <Centrepiece frame={frame} />
          </Table>
        </div>
        <Controls place={place} autoplay={autoplay} />
      </div>
      <div className={styles.side}>
        <div className={styles.swiped} {...swipe}>
          <Caption frame={frame} story={story} names={names} />
        </div>
        <Panels match={match} place={place} names={names} />
      </div>
    </div>
  );
}
