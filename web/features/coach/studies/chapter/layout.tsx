import { Check, ChevronLeft, ChevronRight, Pencil, Puzzle, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Chapter, Study } from "../../../../../services/coach/lessons/replies.ts";
import { pageGame } from "../../../../games/index.ts";
import { onPlainClick } from "../../../../shared/address/plain-click.ts";
import { setQuery, withQuery } from "../../../../shared/address/query.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { IconButton } from "../../../../shared/ui/button.tsx";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { Tag } from "../../../../shared/ui/tag.tsx";
import { tableId } from "../../../replay/table-id.ts";
import { useStudies } from "../paths.ts";
import styles from "./chapter.module.css";

export interface ChapterProps {
  study: Study;
  chapter: Chapter;
  /** Absent for whoever may not edit it, and while it is being edited. */
  onEdit?: (() => void) | undefined;
}

function openChapter({ id }: Chapter): void {
  setQuery({ chapter: id }, "push");
  scrollTo(0, 0);
}

const standings = {
  open: { tone: "info", icon: Puzzle },
  solved: { tone: "success", icon: Check },
  missed: { tone: "danger", icon: X },
} as const;

function PuzzleTag({ solved }: Pick<Chapter, "solved">): ReactNode {
  const t = useTranslations("lessons.puzzle.standing");
  const outcome = solved ? "solved" : "missed";
  const standing = solved === null ? "open" : outcome;
  return <Tag {...standings[standing]}>{t(standing)}</Tag>;
}

function ChapterList({ study, chapter }: ChapterProps): ReactNode {
  const t = useTranslations("lessons.study");
  const say = useWording();
  const page = useStudies().pageOf(study.id);

  return (
    <nav aria-label={t("chapters")} className={styles.list}>
      {study.description && <p>{study.description}</p>}
      <ol>
        {study.chapters.map((each, place) => (
          <li key={each.id}>
            <a
              href={withQuery(page, { chapter: each.id })}
              aria-current={each === chapter ? "page" : undefined}
              onClick={onPlainClick(() => openChapter(each))}
            >
              <small>{place + 1}</small>
              <span>{each.title || say(each.place)}</span>
              {each.puzzle && <PuzzleTag solved={each.solved} />}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}

function Heading({ study, chapter, onEdit }: ChapterProps): ReactNode {
  const t = useTranslations("lessons.chapter");
  const say = useWording();
  const place = study.chapters.indexOf(chapter);
  const [previous, next] = [study.chapters[place - 1], study.chapters[place + 1]];
  const facts = [
    t("place", { place: place + 1, of: study.chapters.length }),
    say(pageGame(chapter.game).name),
    chapter.title && say(chapter.place),
  ];
  return (
    <header className={styles.heading}>
      <div>
        <h2>{chapter.title || say(chapter.place)}</h2>
        <small>{dotted(...facts)}</small>
      </div>
      {onEdit && <IconButton icon={Pencil} label={t("edit")} onClick={onEdit} />}
      <IconButton
        variant="plain"
        icon={ChevronLeft}
        label={t("previous")}
        disabled={!previous}
        onClick={() => previous && openChapter(previous)}
      />
      <IconButton
        variant="plain"
        icon={ChevronRight}
        label={t("next")}
        disabled={!next}
        onClick={() => next && openChapter(next)}
      />
    </header>
  );
}

interface Props extends ChapterProps {
  /** What to look for, which a phone shows above the table. */
  lead?: ReactNode;
  /** The table, with its caption. */
  board?: ReactNode;
  /** What can be done with it. */
  children?: ReactNode;
}

export function ChapterLayout({ lead, board, children, ...props }: Props): ReactNode {
  return (
    <div className={styles.chapter}>
      <Heading {...props} />
      <div className={styles.lead}>{lead}</div>
      <div id={tableId} className={styles.board}>
        {board}
      </div>
      <div className={styles.lesson}>{children}</div>
      <ChapterList {...props} />
    </div>
  );
}
