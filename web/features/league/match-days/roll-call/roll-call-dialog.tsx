import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { RollCallPreview } from "../../../../../services/league/match-days/replies.ts";
import { api } from "../../../../shared/api/client.ts";
import { useAction } from "../../../../shared/api/use-action.ts";
import { useDraft } from "../../../../shared/forms/use-draft.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { TextArea } from "../../../../shared/ui/field.tsx";
import { ErrorNotice, Notice } from "../../../../shared/ui/notice.tsx";
import { daysPath, useShownDay } from "../day.ts";
import { type ChosenLine, changeOf, needsChoice, withChoice } from "./choices.ts";
import { LineChoice } from "./line-choice.tsx";
import styles from "./roll-call.module.css";

interface Draft {
  readonly text: string;
  /** Null until the text has been read. */
  readonly lines: readonly ChosenLine[] | null;
}

interface PreviewProps {
  lines: readonly ChosenLine[];
  onChange: (lines: readonly ChosenLine[]) => void;
}

/** The lines that need the judge come first. */
function Preview({ lines, onChange }: PreviewProps): ReactNode {
  const t = useTranslations("matchDay.rollCall");
  const numbered = lines.map((line, place) => ({ line, place }));
  const parts = {
    open: numbered.filter(({ line }) => needsChoice(line)),
    matched: numbered.filter(({ line }) => line.state === "matched"),
  };
  const unused = numbered.filter(
    ({ line }) => line.state === "repeated" || line.state === "skipped",
  );
  return (
    <>
      {unused.length === lines.length && <Notice tone="warning">{t("nobody")}</Notice>}
      {(["open", "matched"] as const)
        .filter((part) => parts[part].length > 0)
        .map((part) => (
          <section key={part} className={styles.part}>
            <h3>{t(part, { count: parts[part].length })}</h3>
            <ul>
              {parts[part].map(({ line, place }) => (
                <LineChoice
                  key={place}
                  line={line}
                  onChange={(choice) => onChange(lines.with(place, { ...line, choice }))}
                />
              ))}
            </ul>
          </section>
        ))}
      {unused.length > 0 && (
        <section className={styles.part}>
          <h3>{t("unused", { count: unused.length })}</h3>
          <ul className={styles.unused}>
            {unused.map(({ line, place }) => (
              <li key={place}>
                {line.state === "repeated" ? t("repeated", { text: line.text }) : line.text}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

/** Checks in from a roll call (接龙) that is pasted from the group's chat. */
export function RollCallDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("matchDay.rollCall");
  const { club, day, change } = useShownDay();
  const blank: Draft = { text: "", lines: null };
  const [{ text, lines }, setDraft, forget] = useDraft(`roll-call-${day.id}`, blank, "tab");
  const next = useAction(async () => {
    if (lines) {
      await change(changeOf(lines));
      forget();
      return onClose();
    }
    const path = `${daysPath(club, day.id)}/roll-call/preview`;
    const preview = await api<RollCallPreview>(path, { method: "POST", body: { text } });
    setDraft({ text, lines: preview.lines.map(withChoice) });
  });

  const { players, newcomers, away } = changeOf(lines ?? []);
  const count = players.length + newcomers.length;
  const isEmpty = lines ? count + away.length === 0 : text.trim() === "";
  const actions = (
    <>
      {lines && <Button onClick={() => setDraft({ text, lines: null })}>{t("back")}</Button>}
      <Button variant="primary" busy={next.busy} disabled={isEmpty} onClick={() => next.run()}>
        {lines ? t("verb", { count }) : t("read")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("title")} onClose={onClose} actions={actions}>
      <ErrorNotice error={next.error} />
      {lines ? (
        <Preview lines={lines} onChange={(chosen) => setDraft({ text, lines: chosen })} />
      ) : (
        <TextArea
          label={t("text")}
          hint={t("hint")}
          placeholder={t("example")}
          rows={9}
          value={text}
          onChange={(event) => setDraft({ text: event.target.value, lines: null })}
        />
      )}
    </Dialog>
  );
}
