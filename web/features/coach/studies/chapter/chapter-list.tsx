import { Check, Puzzle, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Chapter, Study } from "../../../../../services/coach/lessons/replies.ts";
import { onPlainClick } from "../../../../shared/address/plain-click.ts";
import { setQuery, withQuery } from "../../../../shared/address/query.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Tag } from "../../../../shared/ui/tag.tsx";
import { useStudies } from "../paths.ts";
import styles from "./chapter.module.css";

export function openChapter({ id }: Chapter): void {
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

export function ChapterList({ study, chapter }: { study: Study; chapter: Chapter }): ReactNode {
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
