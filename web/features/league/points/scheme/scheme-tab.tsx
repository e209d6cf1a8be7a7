import { PencilLine } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { RuleBook } from "../../../../../services/league/points/replies.ts";
import type { Scheme } from "../../../../../services/league/points/scheme.ts";
import type { SchemePreview } from "../../../../../services/league/standings/replies.ts";
import { api } from "../../../../shared/api/client.ts";
import { type FieldReader, Form } from "../../../../shared/forms/form.tsx";
import { useDraft } from "../../../../shared/forms/use-draft.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Loading } from "../../../../shared/ui/loading.tsx";
import { useRuleBook, useSeason, write } from "../../seasons/season.ts";
import styles from "../../seasons/seasons.module.css";
import { SchemeFields, schemeIn } from "./fields.tsx";
import { PreviewDialog } from "./preview-dialog.tsx";
import { SchemeSummary } from "./summary.tsx";

interface EditorProps {
  book: RuleBook;
  draft: Scheme;
  onEdit: (scheme: Scheme) => void;
  onDone: () => void;
}

function Editor({ book, draft, onEdit, onDone }: EditorProps): ReactNode {
  const t = useTranslations("seasons.scheme");
  const say = useWording();
  const { path } = useSeason();
  // A new `fill` sets every field afresh.
  const [start, setStart] = useState({ scheme: draft, fill: 0 });
  const [tried, setTried] = useState<{ scheme: Scheme; preview: SchemePreview } | null>(null);

  function fill(scheme: Scheme): void {
    setStart({ scheme, fill: start.fill + 1 });
    onEdit(scheme);
  }

  async function tryOut(typed: FieldReader): Promise<void> {
    const scheme = schemeIn(typed, book.rules);
    const preview = await api<SchemePreview>(`${path}/scheme/preview`, {
      method: "POST",
      body: { scheme },
    });
    setTried({ scheme, preview });
  }

  return (
    <>
      <div className={styles.bar}>
        <div className={styles.buttons}>
          <span className={styles.hint}>{t("presets")}</span>
          {book.presets.map(({ id, name, scheme }) => (
            <Button key={id} onClick={() => fill(scheme)}>
              {say(name)}
            </Button>
          ))}
        </div>
        <Button variant="quiet" onClick={onDone}>
          {t("discard")}
        </Button>
      </div>
      <Form
        submit={t("preview")}
        onSubmit={tryOut}
        onEdit={(typed) => onEdit(schemeIn(typed, book.rules))}
      >
        <SchemeFields key={start.fill} scheme={start.scheme} rules={book.rules} />
      </Form>
      {tried && (
        <PreviewDialog
          preview={tried.preview}
          onSave={() => write("PUT", `${path}/scheme`, { scheme: tried.scheme }).then(onDone)}
          onClose={() => setTried(null)}
        />
      )}
    </>
  );
}

export function SchemeTab(): ReactNode {
  const t = useTranslations("seasons.scheme");
  const { season, mayOrganise } = useSeason();
  const book = useRuleBook(season.game);
  const saved = { scheme: season.scheme, editing: false };
  const [draft, setDraft] = useDraft(`scheme/${season.id}`, saved);
  const edit = (scheme: Scheme): void => setDraft({ scheme, editing: true });

  if (!book) return <Loading />;
  if (draft.editing && mayOrganise) {
    return <Editor book={book} draft={draft.scheme} onEdit={edit} onDone={() => setDraft(saved)} />;
  }
  return (
    <>
      <div className={styles.bar}>
        <p className={styles.hint}>{t("hint")}</p>
        {mayOrganise && (
          <Button variant="primary" icon={PencilLine} onClick={() => edit(season.scheme)}>
            {t("edit")}
          </Button>
        )}
      </div>
      <SchemeSummary scheme={season.scheme} rules={book.rules} />
    </>
  );
}
