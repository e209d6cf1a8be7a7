import { useEffect, useState } from "react";
import type { SpreadsheetReport } from "../../../../../services/exchange/spreadsheets/replies.ts";
import { withQuery } from "../../../../shared/address/query.ts";
import { api } from "../../../../shared/api/client.ts";
import { type ApiError, asApiError } from "../../../../shared/api/error.ts";
import { refresh } from "../../../../shared/api/use-api.ts";
import { contentOf } from "../upload.ts";

/** The server's own limit for a table. */
const mostMebibytes = 16;

/** Excel saves its "Unicode text" as .txt, and so may Notepad a sheet. */
export async function isSpreadsheet(file: File): Promise<boolean> {
  if (!/\.txt$/i.test(file.name)) return /\.(csv|tsv|xls[xmb]?|et|ods|numbers)$/i.test(file.name);
  const start = await file
    .slice(0, 16)
    .text()
    .catch(() => "{");
  return !start.includes("{");
}

interface ImportRequest {
  readonly step: "preview" | "import";
  /** For the rows that name none. */
  readonly season?: string;
  readonly update?: "true";
  readonly encoding?: NonNullable<SpreadsheetReport["encoding"]>;
}

interface Answer {
  readonly request: ImportRequest;
  readonly report?: SpreadsheetReport;
  readonly error?: ApiError;
}

interface SpreadsheetImport extends Answer {
  readonly busy: boolean;
  readonly send: (request: ImportRequest) => void;
}

/** A table is previewed as soon as it is chosen. Either request is safe to send again. */
export function useSpreadsheetImport(club: string, file: File): SpreadsheetImport {
  const [request, send] = useState<ImportRequest>({ step: "preview" });
  const [answer, setAnswer] = useState<Answer>();

  useEffect(() => {
    let wanted = true;
    const { step, ...choices } = request;
    const path = withQuery(`/api/clubs/${club}/tables/${step}`, choices);
    const exchange = async (): Promise<Answer> => {
      const body = await contentOf(file, mostMebibytes);
      const report = await api<SpreadsheetReport>(path, { method: "POST", body, timeout: 300_000 });
      if (request.step === "import") void refresh(`/api/clubs/${club}/`);
      return { request, report };
    };
    void exchange()
      .catch((thrown): Answer => ({ request, error: asApiError(thrown) }))
      .then((next) => wanted && setAnswer(next));
    return () => {
      wanted = false;
    };
  }, [club, file, request]);

  return answer?.request === request
    ? { ...answer, busy: false, send }
    : { request, busy: true, send };
}
