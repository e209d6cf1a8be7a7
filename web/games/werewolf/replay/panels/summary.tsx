import { Moon, Sun } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { dayOrNightName } from "../../../../../services/games/werewolf/words/stages.ts";
import { StepLink } from "../../../../features/replay/step-link.tsx";
import styles from "../../../../features/replay/summary.module.css";
import { useCurrentLine } from "../../../../features/replay/use-current-line.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { chaptersOf } from "../story/rounds.ts";
import type { PanelProps } from "./panel.ts";
import { EventLine, SpeechesLine } from "./summary-lines.tsx";

/** Round by round. Each line leads to its step, as a move does in a chess score. */
export function Summary({ place }: PanelProps): ReactNode {
  const say = useWording();
  const chapters = useMemo(() => chaptersOf(place.known), [place.known]);
  const list = useCurrentLine(place.frame);

  return (
    <ol ref={list} className={styles.chapters}>
      {chapters.map(({ round, time, start, lines }) => (
        <li key={start} data-time={time}>
          <h3>
            <StepLink place={place} index={start} className={styles.half}>
              {round > 0 && (time === "night" ? <Moon /> : <Sun />)}{" "}
              {say(dayOrNightName(round, time))}
            </StepLink>
          </h3>
          {lines.map((line) =>
            line.kind === "event" ? (
              <EventLine key={line.frame.index} place={place} {...line} />
            ) : (
              <SpeechesLine key={line.frames[0]?.index} place={place} {...line} />
            ),
          )}
        </li>
      ))}
    </ol>
  );
}
