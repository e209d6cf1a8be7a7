import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isRecordEvent, type RecordEvent } from "../../../../services/engine/history/events.ts";
import type { BareResult } from "../../../../services/engine/history/result-only.ts";
import { wordsOf } from "../../../../services/engine/text.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useMoment } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Card } from "../../../shared/ui/page.tsx";
import styles from "./result.module.css";

interface Version {
  readonly event: RecordEvent;
  readonly result: BareResult;
}

/** The earliest first. */
export function versionsOf({ events }: FullMatch): Version[] {
  return events.filter(isRecordEvent).flatMap((event) => {
    return event.facts.flatMap((fact) =>
      fact.type === "reported" ? [{ event, result: fact.result }] : [],
    );
  });
}

/** Who corrected the result, and what it said before. */
export function Corrections({ match }: { match: FullMatch }): ReactNode {
  const t = useTranslations("spreadsheets.result");
  const list = useTranslations("matches");
  const [say, moment] = [useWording(), useMoment()];
  const { victories, roleName } = useCurrentGame();
  const versions = versionsOf(match);
  if (versions.length < 2) return null;

  function told({ winner, seats }: BareResult): string[] {
    const victory = victories[winner];
    const hands = seats.map(({ seat, role }) => list("part", { seat, role: say(roleName(role)) }));
    return [victory ? say(victory) : "", ...hands];
  }

  return (
    <Card title={t("history")}>
      {versions.slice(1).map(({ event: { id, actor, at, command }, result }, index) => {
        const before = told(versions[index]?.result ?? result);
        const changed = before.filter((part) => !told(result).includes(part));
        const name = match.names[actor.account ?? ""] ?? "";
        const when = moment(at);
        const reason = command.type === "correct-result" && command.reason;
        return (
          <div key={id}>
            <p className={styles.soft}>{t("correctedBy", { name, at: when })}</p>
            {changed.length > 0 && <p>{t("was", { result: changed.join(list("comma")) })}</p>}
            {reason && <p className={styles.note}>{wordsOf(reason, match.texts)}</p>}
          </div>
        );
      })}
    </Card>
  );
}
