import { Plus, TriangleAlert, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import {
  type Assumption,
  assumptionLimit,
  makeAssumptions,
} from "../../../../../services/games/werewolf/coach/odds/assumptions.ts";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import { setQuery } from "../../../../shared/address/query.ts";
import { Button, IconButton } from "../../../../shared/ui/button.tsx";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { Section } from "../section.tsx";
import { AssumeDialog } from "./assume-dialog.tsx";
import styles from "./odds.module.css";
import { beliefIn, type OddsResult } from "./reasoning.ts";
import { useWords } from "./use-words.ts";

interface Props {
  /** As the viewer knows it at this step. */
  table: State;
  assumptions: readonly Assumption[];
  outcome: OddsResult;
  follows: readonly Assumption[];
}

export function keep(assumptions: readonly Assumption[]): void {
  setQuery({ assume: makeAssumptions(assumptions) });
}

/** One tap for each seat that has announced a check. */
function Beliefs({ table, assumptions }: Pick<Props, "table" | "assumptions">): ReactNode {
  const t = useTranslations("odds");
  const { kindName } = useWords();
  const assumed = assumptions.map((each) => makeAssumptions([each]));
  const buttons = allSeats(table).flatMap((seat) => {
    const belief = beliefIn(table, seat);
    const fresh = belief.filter((each) => !assumed.includes(makeAssumptions([each])));
    const checked = table.claims.some((claim) => claim.seat === seat && claim.kind === "check");
    if (!belief[0] || !checked || fresh.length === 0) return [];
    const full = assumptions.length + fresh.length > assumptionLimit;
    return (
      <Button key={seat} disabled={full} onClick={() => keep([...assumptions, ...fresh])}>
        {t("believe", { seat, role: kindName(belief[0].kind) })}
      </Button>
    );
  });
  return buttons.length > 0 && <div className={styles.beliefs}>{buttons}</div>;
}

export function Assumptions({ table, assumptions, outcome, follows }: Props): ReactNode {
  const t = useTranslations("odds");
  const { sentence } = useWords();
  const [adding, setAdding] = useState(false);
  const clashing = outcome.is === "contradiction" ? outcome.among : [];
  const full = assumptions.length >= assumptionLimit;
  const idle = assumptions.length === 0 && t("noAssumptions");

  function add(assumption: Assumption): void {
    keep([...assumptions, assumption]);
    setAdding(false);
  }

  return (
    <Section
      title={t("assumptions")}
      hint={full ? t("full", { limit: assumptionLimit }) : idle}
      action={
        <Button icon={Plus} disabled={full} onClick={() => setAdding(true)}>
          {t("add")}
        </Button>
      }
    >
      {assumptions.length > 0 && (
        <ul className={styles.assumptions}>
          {assumptions.map((assumption) => {
            const words = sentence(assumption);
            const clashes = clashing.includes(assumption);
            return (
              <li key={makeAssumptions([assumption])} data-tone={clashes ? "danger" : "info"}>
                {clashes && <TriangleAlert role="img" aria-label={t("clashes")} />}
                <span>{words}</span>
                <IconButton
                  icon={X}
                  label={t("remove", { sentence: words })}
                  onClick={() => keep(assumptions.filter((other) => other !== assumption))}
                />
              </li>
            );
          })}
        </ul>
      )}
      {clashing.length > 0 && (
        <Notice tone="danger">{t("contradiction", { count: clashing.length })}</Notice>
      )}
      {outcome.is === "too-many" && <Notice tone="warning">{t("tooMany")}</Notice>}
      {follows.length > 0 && (
        <Notice tone="success">
          {t("follows", { list: follows.map(sentence).join(t("semicolon")) })}
        </Notice>
      )}
      <Beliefs table={table} assumptions={assumptions} />
      {adding && <AssumeDialog table={table} onAdd={add} onClose={() => setAdding(false)} />}
    </Section>
  );
}
