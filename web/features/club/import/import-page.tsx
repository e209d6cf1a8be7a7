"use client";

import { Download, Lock } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import example from "../../../../examples/friday.json";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { buttonClass } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { DropZone } from "./drop-zone.tsx";
import { UploadResults } from "./results.tsx";
import { SpreadsheetCard } from "./spreadsheet/spreadsheet-card.tsx";
import { isSpreadsheet } from "./spreadsheet/use-spreadsheet-import.ts";
import { useUploads } from "./use-uploads.ts";

const exampleFile = `data:application/json,${encodeURIComponent(JSON.stringify(example, null, 2))}`;

const exampleTable = new URL("../../../../examples/league.csv", import.meta.url).pathname;

function Importer({ club }: { club: string }): ReactNode {
  const t = useTranslations("records");
  const queue = useUploads(club);
  const started = queue.uploads.length > 0;
  const tableWords = useTranslations("spreadsheets.import");
  const [tables, setTables] = useState<readonly { key: number; file: File }[]>([]);
  const nextKey = useRef(0);

  async function take(files: readonly File[]): Promise<void> {
    const kinds = await Promise.all(files.map(isSpreadsheet));
    queue.add(files.filter((_, index) => !kinds[index]));
    const added = files
      .filter((_, index) => kinds[index])
      .map((file) => ({ key: nextKey.current++, file }));
    // A table that was mended and is chosen again takes the place of its preview.
    const isReplaced = ({ name }: File): boolean => added.some(({ file }) => file.name === name);
    setTables((before) => [...added, ...before.filter(({ file }) => !isReplaced(file))]);
  }

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <DropZone onFiles={take} compact={started || tables.length > 0} />
      {tables.map(({ key, file }) => (
        <SpreadsheetCard
          key={key}
          club={club}
          file={file}
          onClose={() => setTables(tables.filter((each) => each.key !== key))}
        />
      ))}
      {started && <UploadResults club={club} {...queue} />}
      <p>
        <a className={buttonClass({ variant: "quiet" })} href={exampleTable} download="example.csv">
          <Download />
          {tableWords("example")}
        </a>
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
