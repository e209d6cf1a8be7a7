import { useTranslations } from "next-intl";
import { type ReactNode, useMemo, useState } from "react";
import type { Wording } from "../../../../services/engine/wording.ts";
import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";
import { narrate } from "../../../../services/games/sanguosha/words/narration.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import styles from "./match.module.css";

const page = 60;

interface Line {
  readonly index: number;
  readonly type: Fact["type"];
  readonly words: Wording;
}

/** The latest first. Identities are left out, since the reader's own is to stay covered. */
function linesOf(facts: readonly Fact[], state: State, most: number): Line[] {
  const lines: Line[] = [];
  for (let index = facts.length - 1; index >= 0 && lines.length < most; index--) {
    const fact = facts[index];
    const words = fact && fact.type !== "identified" && narrate(fact, state);
    if (words) lines.push({ index, type: fact.type, words });
  }
  return lines;
}

export function Log({ facts, state }: { facts: readonly Fact[]; state: State }): ReactNode {
  const t = useTranslations("cardPlay");
  const say = useWording();
  const [most, setMost] = useState(page);
  const lines = useMemo(() => linesOf(facts, state, most), [facts, state, most]);
  return (
    <section role="log" aria-label={t("log")} className={styles.log}>
      <div>
        {lines.map(({ index, type, words }) => (
          <p key={index} data-fact={type}>
            {say(words)}
          </p>
        ))}
        {lines.length === most && (
          <Button variant="quiet" onClick={() => setMost(most + 4 * page)}>
            {t("earlier")}
          </Button>
        )}
      </div>
    </section>
  );
}
