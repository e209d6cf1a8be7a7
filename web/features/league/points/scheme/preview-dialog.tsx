import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type {
  RankChange,
  SchemePreview,
} from "../../../../../services/league/standings/replies.ts";
import { useAction } from "../../../../shared/api/use-action.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { ErrorNotice } from "../../../../shared/ui/notice.tsx";
import styles from "../../seasons/seasons.module.css";
import { amount } from "../../words.ts";

function Changes({ title, changes }: { title: string; changes: readonly RankChange[] }): ReactNode {
  const t = useTranslations("seasons.scheme");
  if (changes.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul className={styles.list} aria-label={title}>
        {changes.map(({ id, name, before, after }) => (
          <li key={id} className={styles.row}>
            <span>
              <b>{name}</b>
              <small>
                {t(before.rank === after.rank ? "sameRank" : "newRank", {
                  before: before.rank ?? "–",
                  after: after.rank ?? "–",
                })}
              </small>
            </span>
            <span className={styles.amount}>
              {[...new Set([before.points, after.points])].map(amount).join(" → ")}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

interface PreviewProps {
  preview: SchemePreview;
  onSave: () => Promise<void>;
  onClose: () => void;
  /** What else changes with the scheme. */
  children?: ReactNode;
}

/** What a change of scheme would do, before it is made. */
export function PreviewDialog({ preview, onSave, onClose, children }: PreviewProps): ReactNode {
  const t = useTranslations("seasons");
  const save = useAction(onSave);
  const { matches, changedMatches, givenMatches, players, teams } = preview;
  const actions = (
    <>
      <Button onClick={onClose}>{t("scheme.back")}</Button>
      <Button variant="primary" busy={save.busy} onClick={() => save.run()}>
        {t("scheme.save")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("scheme.effect")} onClose={onClose} actions={actions}>
      <ErrorNotice error={save.error} />
      {children}
      <p>{t("scheme.changes", { matches, changed: changedMatches })}</p>
      {givenMatches > 0 && (
        <p className={styles.hint}>{t("scheme.given", { matches: givenMatches })}</p>
      )}
      {players.length + teams.length === 0 && <p className={styles.hint}>{t("scheme.noChange")}</p>}
      <Changes title={t("standings.teams")} changes={teams} />
      <Changes title={t("standings.players")} changes={players} />
    </Dialog>
  );
}
