import { RefreshCw } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SpreadsheetReport } from "../../../../../services/exchange/spreadsheets/replies.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { SelectField } from "../../../../shared/ui/field.tsx";
import { Notice } from "../../../../shared/ui/notice.tsx";
import styles from "./spreadsheet.module.css";

type Encoding = NonNullable<SpreadsheetReport["encoding"]>;

const encodings: readonly Encoding[] = ["gb18030", "big5", "windows-1252"];

interface EncodingProps {
  encoding: Encoding;
  names: readonly string[];
  onChoose: (encoding: Encoding) => void;
}

/** Only its reader can tell whether the names came out right. */
export function EncodingChoice({ encoding, names, onChoose }: EncodingProps): ReactNode {
  const t = useTranslations("spreadsheets.import.encoding");
  const telling = names.filter((name) => /[^ -~]/.test(name)).slice(0, 4);
  return (
    <div className={styles.choice}>
      <SelectField
        label={t("label")}
        hint={telling.length > 0 ? t("hintWithNames", { names: telling.join(" · ") }) : t("hint")}
        value={encoding}
        onChange={(event) => onChoose(event.target.value as Encoding)}
      >
        {encodings.map((each) => (
          <option key={each} value={each}>
            {t(each)}
          </option>
        ))}
      </SelectField>
    </div>
  );
}

export function UpdateOffer({
  report,
  onTake,
}: {
  report: SpreadsheetReport;
  onTake: () => void;
}): ReactNode {
  const t = useTranslations("spreadsheets.import");
  const count = report.matches.filter(({ update }) => update === "offered").length;
  if (count === 0) return null;
  return (
    <Notice tone="warning">
      <p>{t("differing", { count })}</p>
      <div className={styles.offer}>
        <Button icon={RefreshCw} onClick={onTake}>
          {t("update")}
        </Button>
      </div>
    </Notice>
  );
}
