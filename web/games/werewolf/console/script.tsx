import { Hand } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { script } from "../../../../services/games/werewolf/words/script.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { hasAnswer } from "./corrections/overrule.tsx";
import { narrateSteps } from "./narration.ts";
import styles from "./script.module.css";
import { useSession } from "./session.ts";

/** The words to say and the signs to give, below what was last entered if they do not tell it. */
export function Script(): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { record, texts, hideRoles, start } = useSession();
  const lines = script(record.steps, texts).filter(({ kind }) => kind === "say" || !hideRoles);
  const last = narrateSteps(record.steps, texts).at(-1);
  const silent = ["assign", "set-aside", "identify", "act", "pack-picks", "claim"];
  const echo = last && silent.includes(last.step.command.type) && !hideRoles;
  return (
    <section className={styles.script} aria-label={t("script")} aria-live="polite">
      {echo && <p className={styles.last}>{say(last.words)}</p>}
      <p className={styles.lines}>
        {echo && hasAnswer(last.step) && (
          <Button
            className={styles.overrule}
            onClick={() => start({ name: "overrule", step: last.step.id })}
          >
            {t("overrule.start")}
          </Button>
        )}
        {lines.map(({ kind, words }, index) => (
          <span key={index} className={styles[kind]}>
            {kind === "show" && <Hand role="img" aria-label={t("sign")} />} {say(words)}{" "}
          </span>
        ))}
      </p>
    </section>
  );
}
