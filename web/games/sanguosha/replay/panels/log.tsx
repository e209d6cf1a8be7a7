import { Flag, Skull } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { roundName } from "../../../../../services/games/sanguosha/words/position-name.ts";
import { FrameTags } from "../../../../features/replay/caption.tsx";
import styles from "../../../../features/replay/panels/summary.module.css";
import { useCurrentLine } from "../../../../features/replay/panels/use-current-line.ts";
import { startsOf } from "../../../../features/replay/timeline/navigation.ts";
import { StepLink } from "../../../../features/replay/timeline/step-link.tsx";
import type { Cursor } from "../../../../features/replay/timeline/use-cursor.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { type Frame, sameRound } from "../timeline/frames.ts";
import { sentencesOf } from "../timeline/timeline.ts";

const landmarks = { died: Skull, ended: Flag };

function landmarkOf({ facts: [opening] }: Frame): typeof Skull | undefined {
  return opening?.type === "died" || opening?.type === "ended"
    ? landmarks[opening.type]
    : undefined;
}

function Line({ cursor, frame }: { cursor: Cursor<Frame>; frame: Frame }): ReactNode {
  const gap = useTranslations("replay")("gap");
  const say = useWording();
  const [first, ...rest] = sentencesOf(frame, cursor.timeline.texts).map(say);
  const Icon = landmarkOf(frame);
  const stressed = Icon || frame.facts[0]?.type === "turn-began";
  const called = frame.state.ending?.called ? "called" : null;
  return (
    <StepLink cursor={cursor} index={frame.index} className={styles.line}>
      {Icon && <Icon />}
      <span>
        {stressed ? <b>{first}</b> : first}
        {gap + rest.join(gap)}{" "}
        <FrameTags frame={frame} timeline={cursor.timeline} intervention={called} />
      </span>
    </StepLink>
  );
}

/** The present round line by line; of the others, which may run to thousands, only the deaths. */
export function Log({ cursor }: { cursor: Cursor<Frame> }): ReactNode {
  const say = useWording();
  const { known, frame: present } = cursor;
  const list = useCurrentLine(present);
  const starts = startsOf(known, sameRound);
  return (
    <ol ref={list} className={styles.chapters}>
      {starts.map((start, order) => {
        const frames = known.slice(Math.max(start.index, 1), starts[order + 1]?.index);
        const shown = sameRound(start, present) ? frames : frames.filter(landmarkOf);
        return (
          <li key={start.index}>
            <h3>
              <StepLink cursor={cursor} index={start.index} className={styles.half}>
                {say(roundName(start.state.round))}
              </StepLink>
            </h3>
            {shown.map((frame) => (
              <Line key={frame.index} cursor={cursor} frame={frame} />
            ))}
          </li>
        );
      })}
    </ol>
  );
}
