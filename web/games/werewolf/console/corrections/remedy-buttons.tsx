import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { editLimit } from "../../../../../services/engine/history/correction.ts";
import { positionName } from "../../../../../services/games/werewolf/words/stages.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { type Edits, useSession } from "../session.ts";
import styles from "./corrections.module.css";
import type { CorrectionPreview } from "./preview.ts";
import { remediesFor } from "./remedies.ts";

/** Takes the judge through the steps that no longer hold, one at a time. */
export function RemedyButtons({
  preview,
  edits,
}: {
  preview: CorrectionPreview;
  edits: Edits;
}): ReactNode {
  const t = useTranslations("console.correct");
  const say = useWording();
  const { record, start, open } = useSession();
  const [first] = preview.dropped;
  if (!first) return null;
  if (edits.length >= editLimit) return <p>{t("full", { limit: editLimit })}</p>;
  const { reEnter, dropAlone, missing } = remediesFor(record, edits, preview);
  if (!reEnter && !dropAlone && !missing) return null;

  const step = first.step.id;
  const withoutIt = [...edits, { step, commands: [] }];
  return (
    <div className={styles.mend}>
      {(reEnter || dropAlone) && <p>{t("firstDropped", { words: say(first.words) })}</p>}
      {reEnter && (
        <Button variant="primary" onClick={() => start({ name: "re-enter", step, edits })}>
          {t("mendToo")}
        </Button>
      )}
      {dropAlone && (
        <Button onClick={() => open({ name: "preview", edits: withoutIt })}>
          {t("dropAlone")}
        </Button>
      )}
      {missing && (
        <>
          <p>{t("missing", { moment: say(positionName(missing.state)) })}</p>
          <Button
            variant={reEnter ? "plain" : "primary"}
            onClick={() => start({ name: "insert", step: missing.after, edits: missing.edits })}
          >
            {t("enterMissing")}
          </Button>
        </>
      )}
    </div>
  );
}
