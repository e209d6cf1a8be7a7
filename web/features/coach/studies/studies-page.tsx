"use client";

import { BookOpen, Plus, Search } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ListedStudy, StudyList } from "../../../../services/coach/lessons/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { useQuery, withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useClub } from "../../../shared/api/use-club.ts";
import { Button, ButtonLink } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { Pager } from "../../../shared/ui/pager.tsx";
import { AudienceTag } from "../annotation/audience.tsx";
import { useStudies } from "./paths.ts";
import styles from "./studies.module.css";
import { StudyDialog } from "./study-dialog.tsx";

function StudyCard({ study }: { study: ListedStudy }): ReactNode {
  const t = useTranslations("lessons.study");
  const changed = useFormatter().dateTime(new Date(study.updatedAt), { dateStyle: "medium" });
  const { chapterCount: chapters, puzzleCount: puzzles } = study;
  return (
    <li>
      <Link href={useStudies().pageOf(study.id)}>
        <h2 data-theme="dark">
          <BookOpen /> {study.title}
        </h2>
        {study.description && <p>{study.description}</p>}
        <small>
          <AudienceTag of={study} />{" "}
          {[t("counts", { chapters, puzzles }), study.author.name, changed].join(" · ")}
        </small>
      </Link>
    </li>
  );
}

export function StudiesPage(): ReactNode {
  const t = useTranslations("lessons");
  const { club } = useAddress();
  const isMember = Boolean(useClub().data?.role);
  const reply = useApi<StudyList>(withQuery(useStudies().path, useQuery(["page"])));
  const [starting, setStarting] = useState(false);
  const actions = (
    <>
      <ButtonLink icon={Search} href={`/c/${club}/moments`}>
        {t("moments.title")}
      </ButtonLink>
      {isMember && (
        <Button variant="primary" icon={Plus} onClick={() => setStarting(true)}>
          {t("study.new")}
        </Button>
      )}
    </>
  );
  return (
    <Page title={t("study.all")} actions={actions}>
      <Await reply={reply}>
        {(list) =>
          list.total === 0 ? (
            <EmptyState
              icon={BookOpen}
              title={t("study.none")}
              hint={t(isMember ? "study.noneHint" : "study.noneForVisitors")}
            />
          ) : (
            <>
              <ul className={styles.studies}>
                {list.studies.map((study) => (
                  <StudyCard key={study.id} study={study} />
                ))}
              </ul>
              <Pager list={list} />
            </>
          )
        }
      </Await>
      {starting && <StudyDialog onClose={() => setStarting(false)} />}
    </Page>
  );
}
