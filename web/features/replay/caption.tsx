import { Gavel, NotebookPen, PencilLine } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode, Ref } from "react";
import { Tag } from "../../shared/ui/tag.tsx";
import styles from "./caption.module.css";
import { type AnyFrame, isCorrected, notesOn, type Timeline } from "./timeline/timeline.ts";

interface Props {
  frame: AnyFrame;
  timeline: Timeline;
  intervention: "ruling" | "called" | null;
}

/** Marks where the judge stepped in. */
export function FrameTags({ frame, timeline, intervention }: Props): ReactNode {
  const t = useTranslations("replay.marks");
  return (
    <>
      {intervention && (
        <Tag tone="warning" icon={Gavel}>
          {t(intervention)}
        </Tag>
      )}
      {isCorrected(frame, timeline) && (
        <Tag tone="info" icon={PencilLine}>
          {t("corrected")}
        </Tag>
      )}
    </>
  );
}

interface CaptionProps extends Props {
  heading: string;
  /** For a game whose steps are a sentence or two. */
  brief?: boolean;
  ref?: Ref<HTMLElement>;
  /** What happened. */
  children: ReactNode;
  /** What was said, which may be long, and so follows the notes. */
  speech?: ReactNode;
}

/** The current step in words, in any game. */
export function CaptionFrame(props: CaptionProps): ReactNode {
  const { frame, timeline, intervention, heading, brief, ref, children, speech } = props;
  const t = useTranslations("replay");
  const notes = notesOn(frame, timeline);
  return (
    <section
      ref={ref}
      aria-label={t("now")}
      aria-live="polite"
      className={styles.caption}
      data-brief={brief ? "" : undefined}
    >
      <header>
        <h2>{heading}</h2>
        <FrameTags frame={frame} timeline={timeline} intervention={intervention} />
      </header>
      {/* The key starts each step scrolled to its top. */}
      <div key={frame.index} className={styles.words}>
        {children}
        {frame.index === 0 && <p className={styles.hint}>{t("begin")}</p>}
        {notes.length > 0 && (
          <p className={styles.note}>
            <NotebookPen role="img" aria-label={t("note")} /> {notes.join("\n")}
          </p>
        )}
        {speech}
      </div>
    </section>
  );
}
