import { Dot, Moon, NotebookPen, Skull, Sun, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import { tally } from "../../../../../services/games/werewolf/rules/day/ballots.ts";
import type { Fact } from "../../../../../services/games/werewolf/rules/facts.ts";
import type { SpeechTopic } from "../../../../../services/games/werewolf/rules/stage.ts";
import { topicNames, voteName } from "../../../../../services/games/werewolf/words/names.ts";
import { dayOrNightName } from "../../../../../services/games/werewolf/words/stages.ts";
import { FrameTags } from "../../../../features/replay/caption.tsx";
import summary from "../../../../features/replay/panels/summary.module.css";
import { useCurrentLine } from "../../../../features/replay/panels/use-current-line.ts";
import { StepLink } from "../../../../features/replay/timeline/step-link.tsx";
import { notesOn } from "../../../../features/replay/timeline/timeline.ts";
import type { Cursor } from "../../../../features/replay/timeline/use-cursor.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { arrowsOf } from "../../table/arrows.ts";
import { arrowIcons, iconOf, inkOf } from "../../table/icons.ts";
import { SeatChip } from "../seat-label.tsx";
import {
  headingOf,
  interventionIn,
  sentencesOf,
  surprisesIn,
  whispersIn,
} from "../timeline/frame-content.ts";
import { type Frame, factIn, speakerIn } from "../timeline/frames.ts";
import { summariseHalves } from "../timeline/summary.ts";
import type { PanelProps } from "./panel.ts";
import styles from "./panels.module.css";

function LineIcon({ frame }: { frame: Frame }): ReactNode {
  const kind = factIn(frame, "acted")?.act.skill ?? arrowsOf(frame.facts)[0]?.kind;
  if (kind) {
    const Icon = iconOf(kind, frame.state.board);
    return <Icon data-ink={inkOf(kind, frame.state.board)} />;
  }
  if (factIn(frame, "whispered")) return <arrowIcons.claim data-ink="knife" />;
  if (factIn(frame, "ended")) return <Trophy data-ink="badge" />;
  if (factIn(frame, "elected")) return <arrowIcons.badge data-ink="badge" />;
  return factIn(frame, "died")?.fates.length ? <Skull data-ink="" /> : <Dot data-ink="" />;
}

function EventLine(props: {
  cursor: Cursor<Frame>;
  frame: Frame;
  facts: readonly Fact[];
}): ReactNode {
  const { cursor, frame, facts } = props;
  const t = useTranslations("replay");
  const say = useWording();
  const outcome = facts.filter(({ type }) => type !== "voted");
  const whispers = whispersIn(frame).length;
  const talk = factIn(frame, "whispered")?.meeting ? "confers" : "whispers";
  const vote = factIn(frame, "voted")?.vote;
  const sentences = sentencesOf(outcome, cursor.timeline.texts);
  // Ballots that may yet be made void have no outcome in their own step.
  if (vote && sentences.length === 0) sentences.push(voteName(vote.poll, vote.runoff));
  const counts = tally(vote?.ballots ?? [], vote?.extra).map(({ votes }) => votes);
  // One number alone would be read as a seat.
  const score = (counts.length === 1 ? [...counts, 0] : counts).join(" : ");
  return (
    <StepLink cursor={cursor} index={frame.index} className={summary.line}>
      <LineIcon frame={frame} />
      <span>
        {surprisesIn(frame).map((sentence) => (
          <span key={sentence.en} className={styles.surprise}>
            {say(sentence)}{" "}
          </span>
        ))}
        {whispers > 0
          ? t(talk, { count: whispers, who: say(headingOf(frame)) })
          : sentences.map(say).join(t("gap"))}{" "}
        {score && <small>{score}</small>}{" "}
        <FrameTags intervention={interventionIn(frame)} frame={frame} timeline={cursor.timeline} />{" "}
        {notesOn(frame, cursor.timeline).length > 0 && (
          <NotebookPen role="img" aria-label={t("note")} />
        )}
      </span>
    </StepLink>
  );
}

function SpeechesLine(props: {
  cursor: Cursor<Frame>;
  topic: SpeechTopic;
  frames: Frame[];
}): ReactNode {
  const { cursor, topic, frames } = props;
  const t = useTranslations("replay");
  const say = useWording();
  return (
    <div className={styles.speeches}>
      <span>{say(topicNames[topic])}</span>
      {frames.map((frame) => {
        const seat = speakerIn(frame) ?? 0;
        const noted =
          Boolean(factIn(frame, "claimed")) || notesOn(frame, cursor.timeline).length > 0;
        return (
          <StepLink
            key={frame.index}
            cursor={cursor}
            index={frame.index}
            aria-label={t(noted ? "notedSpeechOf" : "speechOf", { seat })}
            data-noted={noted ? "" : undefined}
          >
            <SeatChip seat={seat} state={frame.state} />
          </StepLink>
        );
      })}
    </div>
  );
}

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
