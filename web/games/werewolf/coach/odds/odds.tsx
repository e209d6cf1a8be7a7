import { useTranslations } from "next-intl";
import { type ReactNode, useDeferredValue, useMemo } from "react";
import { parseAssumptions } from "../../../../../services/games/werewolf/coach/odds/assumptions.ts";
import { observationsOf } from "../../../../../services/games/werewolf/coach/odds/observations.ts";
import { oddsOf } from "../../../../../services/games/werewolf/coach/odds/odds.ts";
import { shareNotes } from "../../../../../services/games/werewolf/coach/odds/share-note.ts";
import type { CoachProps } from "../../../../features/coach/panel.ts";
import { namesAtTable } from "../../../../features/judge/seating/lineup.ts";
import type { Cursor } from "../../../../features/replay/timeline/use-cursor.ts";
import { useQuery } from "../../../../shared/address/query.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Notice } from "../../../../shared/ui/notice.tsx";
import type { Frame } from "../../replay/timeline/frames.ts";
import { useWerewolfRecord } from "../record.ts";
import { Section } from "../section.tsx";
import { Assumptions } from "./assumptions.tsx";
import { assume, consequences, type OddsResult, stepsKnownAt } from "./reasoning.ts";
import { RoleShares } from "./shares.tsx";
import { SpareShares } from "./spare-shares.tsx";

/** What the seat through whose eyes the match is watched could have worked out by this step. */
export function OddsPanel({ match, cursor }: CoachProps): ReactNode {
  const t = useTranslations("odds");
  const say = useWording();
  const { steps, state } = useWerewolfRecord(match);
  const { timeline, frame } = cursor as Cursor<Frame>;
  const viewer = cursor.viewer === "judge" ? "spectator" : cursor.viewer;
  // A dragged slider need not wait for a count at each step that it passes.
  const count = useDeferredValue(stepsKnownAt(timeline, frame));
  const written = useQuery(["assume"]).assume;

  const observations = useMemo(() => observationsOf(steps, viewer, count), [steps, viewer, count]);
  const assumptions = useMemo(() => parseAssumptions(written, state), [written, state]);
  const plain = useMemo(() => oddsOf(observations), [observations]);
  const outcome = useMemo((): OddsResult => {
    return assumptions.length > 0
      ? assume(observations, assumptions)
      : { is: "counted", odds: plain };
  }, [observations, assumptions, plain]);

  const table = observations.known;
  const odds = outcome.is === "counted" ? outcome.odds : plain;
  const title = viewer === "spectator" ? t("public") : t("seat", { seat: viewer });
  const deals = { deals: odds.deals, all: plain.deals };
  const unassumed = assumptions.length > 0 ? t("dealsWithout", deals) : t("deals", deals);
  return (
    <>
      <Assumptions
        table={table}
        assumptions={assumptions}
        outcome={outcome}
        follows={consequences(table, plain, odds, assumptions)}
      />
      <Section title={title} hint={odds === plain ? unassumed : t("dealsAssumed", deals)}>
        <RoleShares table={table} odds={odds} names={namesAtTable(match)} />
        {shareNotes(table).map((words) => (
          <Notice key={words.en}>{say(words)}</Notice>
        ))}
        {viewer === "spectator" && <Notice>{t("chooseSeat")}</Notice>}
      </Section>
      <SpareShares odds={odds} assumptions={assumptions} />
      <Section title={t("method")} hint={t("logic")}>
        {odds.caveats.map(({ words }) => (
          <Notice key={words.en} tone="warning">
            {say(words)}
          </Notice>
        ))}
      </Section>
    </>
  );
}
