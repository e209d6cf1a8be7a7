import { Moon, Sun } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { halfName } from "../../../services/games/werewolf/words/stages.ts";
import { useWording } from "../../i18n/wording.ts";
import { chaptersOf } from "../story/rounds.ts";
import type { PanelProps } from "./panel.ts";
import { StepLink } from "./step-link.tsx";
import styles from "./summary.module.css";
import { EventLine, SpeechesLine } from "./summary-lines.tsx";

/** Scrolls the panel alone: `scrollIntoView` would drag a phone's page away from the table. */
function centreCurrent(list: HTMLElement): void {
  const panel = list.parentElement;
  const current = [...list.querySelectorAll("[aria-current]")].at(-1);
  if (!panel || !current) return;
  const [outer, inner] = [panel.getBoundingClientRect(), current.getBoundingClientRect()];
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  panel.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
}

/** Round by round. Each line leads to its step, as a move does in a chess score. */
export function Summary({ place }: PanelProps): ReactNode {
  const say = useWording();
  const chapters = useMemo(() => chaptersOf(place.known), [place.known]);
  const list = useRef<HTMLOListElement>(null);
  const { frame } = place;

  useEffect(() => {
    if (list.current && frame) centreCurrent(list.current);
  }, [frame]);

  return (
    <ol ref={list} className={styles.chapters}>
      {chapters.map(({ round, time, start, lines }) => (
        <li key={start} data-time={time}>
          <h3>
            <StepLink place={place} index={start} className={styles.half}>
              {round > 0 && (time === "night" ? <Moon /> : <Sun />)} {say(halfName(round, time))}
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
