import { ArrowRight, ClipboardPaste, Plus, Send } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { dayLimits } from "../../../../services/league/limits.ts";
import type { MatchDay } from "../../../../services/league/match-days/replies.ts";
import { setQuery } from "../../../shared/address/query.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { dateOfPlay } from "../../judge/new-match/draft.ts";
import { useShownDay } from "./day.ts";
import styles from "./day-page.module.css";
import { DrawDialog } from "./draw-dialog.tsx";
import { ShareEvening } from "./evening/share-evening.tsx";
import { RollCallDialog } from "./roll-call/roll-call-dialog.tsx";

interface Pending {
  readonly step: "send" | "open" | "play" | "confirm";
  readonly sitting: number;
  readonly table: number;
}

/** What each table waits for, the earliest game first. */
export function pendingAt({ sittings, fixture }: MatchDay): Pending[] {
  return sittings.flatMap(({ number, sent, tables }) => {
    return tables.flatMap(({ match }, index): Pending[] => {
      const at = { sitting: number, table: index + 1 };
      if (!match) return [{ ...at, step: sent ? "open" : "send" }];
      if (match.void) return [];
      if (!match.over) return [{ ...at, step: "play" }];
      return fixture && !match.confirmed ? [{ ...at, step: "confirm" }] : [];
    });
  });
}

/** For a judge, at the foot of the page: how the day stands, and what to do about it. */
export function NextStep({ shown }: { shown: number | undefined }): ReactNode {
  const t = useTranslations("matchDay");
  const { day, evening, tap } = useShownDay();
  const [open, setOpen] = useState<"draw" | "roll-call" | null>(null);
  const close = (): void => setOpen(null);
  const present = day.players.filter((player) => player.present).length;
  const all = pendingAt(day);
  const pending = all.find(({ sitting }) => sitting === shown) ?? all[0];
  const next = day.sittings.length + 1;
  const isOver = !pending && next > 1 && day.playedOn < dateOfPlay();
  const isQuiet =
    isOver || (pending !== undefined && pending.sitting === shown && pending.step !== "send");
  const isShared = !pending && !isOver && evening !== undefined && evening.players.length > 0;

  function words(): string {
    if (pending) return t(`next.${pending.step}`, { ...pending });
    if (next > 1) return t("next.done", { count: next - 1 });
    return present > 0 ? t("next.present", { present }) : t("next.checkIn");
  }

  function button(): ReactNode {
    if (pending && pending.sitting !== shown) {
      return (
        <Button
          variant="primary"
          icon={ArrowRight}
          onClick={() => setQuery({ game: pending.sitting })}
        >
          {t("next.go", { number: pending.sitting })}
        </Button>
      );
    }
    if (pending?.step === "send") {
      return (
        <Button
          variant="primary"
          icon={Send}
          onClick={() => tap({ type: "send", sitting: pending.sitting })}
        >
          {t("send")}
        </Button>
      );
    }
    if (present === 0 && next === 1) {
      return (
        <Button variant="primary" icon={ClipboardPaste} onClick={() => setOpen("roll-call")}>
          {t("rollCall.title")}
        </Button>
      );
    }
    if (next > dayLimits.sittings) return null;
    return (
      <Button variant={isQuiet ? "plain" : "primary"} icon={Plus} onClick={() => setOpen("draw")}>
        {t("draw.title", { number: next })}
      </Button>
    );
  }

  return (
    <>
      <section
        className={styles.next}
        data-quiet={isQuiet ? "" : undefined}
        aria-label={t("next.title")}
      >
        <p aria-live="polite">{words()}</p>
        {isShared && <ShareEvening evening={evening} kind="players" label={t("evening.share")} />}
        {button()}
      </section>
      {open === "draw" && <DrawDialog number={next} onClose={close} />}
      {open === "roll-call" && <RollCallDialog onClose={close} />}
    </>
  );
}
