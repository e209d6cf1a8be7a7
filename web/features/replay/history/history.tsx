import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import type { Typed } from "../../../../services/engine/contract.ts";
import type { MatchReply, Names } from "../../../../services/matches/replies.ts";
import { useDay, useMoment } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { type Lazy, useAllLazy } from "../../../shared/ui/lazy.ts";
import styles from "../panels/lists.module.css";
import type { Panel } from "../panels/tabs.tsx";
import type { Timeline } from "../timeline/timeline.ts";
import { changesIn, type HistoryItem, mayBeChange, type RecordDescriber } from "./changes.ts";
import type { RecordEntry } from "./entries.ts";

function Said({ entry, names }: { entry: RecordEntry; names: Names }): ReactNode {
  const t = useTranslations("replay.history.entries");
  const kinds = useTranslations("matches.kinds");
  const say = useWording();
  const day = useDay();
  switch (entry.about) {
    case "play":
      return `${say(entry.when)} · ${say(entry.sentence)} ${entry.quote}`;
    case "rule":
      return say(entry.sentence);
    case "card":
      return t("seat", { seat: entry.seat, what: say(entry.name) });
    case "player":
      return t("seat", { seat: entry.seat, what: names[entry.player] ?? "" });
    case "judge":
      return t("judge", { words: names[entry.account] ?? "" });
    case "kind":
      return kinds(entry.kind);
    case "date":
      return day(entry.words);
    default:
      return t(entry.about, { words: entry.words });
  }
}

interface DifferenceProps {
  change: Pick<HistoryItem, "removed" | "added">;
  names: Names;
}

export function Difference({ change, names }: DifferenceProps): ReactNode {
  const t = useTranslations("replay.history");
  const lines = (Mark: "del" | "ins", entries: readonly RecordEntry[]): ReactNode =>
    entries.map((entry, order) => (
      <Mark key={order} className={styles.entry}>
        <span className="visually-hidden">{t(Mark === "del" ? "was" : "is")} </span>
        <Said entry={entry} names={names} />
      </Mark>
    ));
  return (
    <>
      {lines("del", change.removed)}
      {lines("ins", change.added)}
    </>
  );
}

/** Undos, corrections, take-overs and edits, the earliest first. */
function History({ changes, names }: { changes: HistoryItem[]; names: Names }): ReactNode {
  const t = useTranslations("replay.history");
  const say = useWording();
  const moment = useMoment();
  return (
    <ol className={styles.rows}>
      {changes.map((change) => (
        <li key={change.id}>
          <b>{t(`did.${change.type}`, { name: names[change.by] ?? "", seat: change.seat ?? 0 })}</b>
          <small>
            <time dateTime={change.at}>{moment(change.at)}</time>
            {` · ${say(change.moment)}`}
          </small>
          {change.reason && <p>{t("reason", { reason: change.reason })}</p>}
          <Difference change={change} names={names} />
        </li>
      ))}
    </ol>
  );
}

/** The describer is fetched only for a match that may have changes. */
export function useHistoryPanel<State, Command extends Typed, Fact extends Typed>(
  lazyDescriber: Lazy<RecordDescriber<State, Command, Fact>>,
  match: MatchReply<Command, Fact>,
  { whole }: Timeline,
): Panel {
  const t = useTranslations("replay.panels");
  const events = whole && match.view === "full" ? match.events : undefined;
  const describer = useAllLazy(events?.some(mayBeChange) ? [lazyDescriber] : [])?.[0];
  const changes = useMemo(() => {
    return describer && events ? changesIn(describer, events, match.texts) : [];
  }, [describer, events, match.texts]);
  const content = changes.length > 0 && <History changes={changes} names={match.names} />;
  return { id: "history", name: t("history"), count: changes.length, content };
}
