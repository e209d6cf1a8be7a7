"use client";

import { Download, Lock } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import example from "../../examples/friday.json";
import { mayJudge, useClub } from "../api/use-club.ts";
import { buttonClass } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Await } from "../ui/failure.tsx";
import { Page } from "../ui/page.tsx";
import { DropZone } from "./drop-zone.tsx";
import { Results } from "./results.tsx";
import { useUploads } from "./use-uploads.ts";

const exampleFile = `data:application/json,${encodeURIComponent(JSON.stringify(example, null, 2))}`;

function Importer({ club }: { club: string }): ReactNode {
  const t = useTranslations("records");
  const queue = useUploads(club);
  const started = queue.uploads.length > 0;
  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <DropZone onFiles={queue.add} compact={started} />
      {started && <Results club={club} {...queue} />}
      <p>
        <a className={buttonClass({ variant: "quiet" })} href={exampleFile} download="example.json">
          <Download />
          {t("example")}
        </a>
      </p>
    </Page>
  );
}

export function ImportPage(): ReactNode {
  const t = useTranslations("records");
  return (
    <Await reply={useClub()}>
      {(club) =>
        mayJudge(club) ? (
          <Importer club={club.slug} />
        ) : (
          <EmptyState icon={Lock} title={t("judgesOnly")} />
        )
      }
    </Await>
  );
}
