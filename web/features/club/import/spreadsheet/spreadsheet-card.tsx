import { Check, RotateCw, ScrollText, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SpreadsheetReport } from "../../../../../services/exchange/spreadsheets/replies.ts";
import { Button, ButtonLink } from "../../../../shared/ui/button.tsx";
import { Spinner } from "../../../../shared/ui/loading.tsx";
import { ErrorNotice, Notice } from "../../../../shared/ui/notice.tsx";
import { Card } from "../../../../shared/ui/page.tsx";
import { Additions, SeasonChoice } from "./additions.tsx";
import { EncodingChoice, UpdateOffer } from "./choices.tsx";
import { AllMatches, FateCounts, RemarkedMatches } from "./match-lines.tsx";
import styles from "./spreadsheet.module.css";
import { useSpreadsheetImport } from "./use-spreadsheet-import.ts";

function NextSteps({
  club,
  report: { seasons },
}: {
  club: string;
  report: SpreadsheetReport;
}): ReactNode {
  const t = useTranslations("spreadsheets.import");
  const [season] = seasons;
  return (
    <>
      {season?.id && (
        <ButtonLink variant="primary" icon={Trophy} href={`/c/${club}/seasons/${season.id}`}>
          {t("toStandings", { season: season.name })}
        </ButtonLink>
      )}
      <ButtonLink icon={ScrollText} href={`/c/${club}/matches`}>
        {t("toMatches")}
      </ButtonLink>
    </>
  );
}

interface Props {
  club: string;
  file: File;
  onClose: () => void;
}

/** One results table: what importing it would do, and then what it did. */
export function SpreadsheetCard({ club, file, onClose }: Props): ReactNode {
  const t = useTranslations("spreadsheets.import");
  const { request, report, error, busy, send } = useSpreadsheetImport(club, file);
  const previewing = request.step === "preview";
  const matches = report?.matches ?? [];
  const count = matches.filter(({ fate }) => fate === "stored" || fate === "scored").length;
  const isOffered = matches.some(({ update }) => update === "offered");
  const encoding = report ? report.encoding : request.encoding;

  return (
    <Card
      title={file.name}
      subtitle={report && t(previewing ? "preview" : "done")}
      className={styles.card}
    >
      {busy && (
        <p role="status" className={styles.line}>
          <Spinner /> {t(previewing ? "reading" : "storing")}
        </p>
      )}
      <ErrorNotice error={error} />
      {report && <FateCounts matches={matches} />}
      {report && previewing && count === 0 && !isOffered && <Notice>{t("nothing")}</Notice>}
      {report && (
        <UpdateOffer
          report={report}
          onTake={() => send({ ...request, step: "preview", update: "true" })}
        />
      )}
      {previewing && encoding && !busy && (
        <EncodingChoice
          encoding={encoding}
          names={report?.newPlayers ?? []}
          onChoose={(chosen) => send({ ...request, encoding: chosen })}
        />
      )}
      {matches.some(({ fate }) => fate === "refused") && (
        <Notice tone="warning">{t("partly")}</Notice>
      )}
      {report?.seasonless && previewing && count > 0 && (
        <SeasonChoice report={report} onChoose={(season) => send({ ...request, season })} />
      )}
      {report && (
        <div>
          <RemarkedMatches club={club} matches={matches} />
          <Additions report={report} previewing={previewing} />
          <AllMatches club={club} matches={matches} />
        </div>
      )}
      {!busy && (
        <div className={styles.actions}>
          {previewing && count > 0 && (
            <Button
              variant="primary"
              icon={Check}
              onClick={() => send({ ...request, step: "import" })}
            >
              {t(request.update ? "confirmUpdate" : "confirm", { count })}
            </Button>
          )}
          {error?.passing && (
            <Button variant="primary" icon={RotateCw} onClick={() => send({ ...request })}>
              {t("retry")}
            </Button>
          )}
          {report && (!previewing || (count === 0 && !isOffered)) && (
            <NextSteps club={club} report={report} />
          )}
          <Button variant="quiet" onClick={onClose}>
            {t(previewing && count > 0 ? "cancel" : "close")}
          </Button>
        </div>
      )}
    </Card>
  );
}
