import { Moon, Sun } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { dayOrNightName } from "../../../../../services/games/werewolf/words/stages.ts";
import summary from "../../../../features/replay/panels/summary.module.css";
import { useCurrentLine } from "../../../../features/replay/panels/use-current-line.ts";
import { StepLink } from "../../../../features/replay/timeline/step-link.tsx";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { summariseHalves } from "../timeline/summary.ts";
import type { PanelProps } from "./panel.ts";
import styles from "./panels.module.css";
import { EventLine, SpeechesLine } from "./summary-lines.tsx";

/** Round by round. Each line leads to its step, as a move does in a chess score. */
export function Summary({ cursor }: PanelProps): ReactNode {
  const say = useWording();
  const chapters = useMemo(() => summariseHalves(cursor.known), [cursor.known]);
  const list = useCurrentLine(cursor.frame);

  return (
    <ol ref={list} className={summary.chapters}>
      {chapters.map(({ round, time, start, lines }) => (
        <li key={start} className={time === "night" ? styles.night : undefined}>
          <h3>
            <StepLink cursor={cursor} index={start} className={summary.half}>
              {round > 0 && (time === "night" ? <Moon /> : <Sun />)}{" "}
              {say(dayOrNightName(round, time))}
            </StepLink>
          </h3>
          {lines.map((line) =>
            line.kind === "event" ? (
              <EventLine key={line.frame.index} cursor={cursor} {...line} />
            ) : (
              <SpeechesLine key={line.frames[0]?.index} cursor={cursor} {...line} />
            ),
          )}
        </li>
      ))}
    </ol>
  );
}
