import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import { useDoubleTapGuard } from "../../../../features/room/play/use-double-tap-guard.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { toggled } from "../../../../shared/ui/toggled.ts";
import type { SeatPick } from "../../table/seat-card.tsx";
import styles from "./panel.module.css";
import { type AnswerOption, optionFor, type SeatQuestion, type TableChoice } from "./question.ts";

interface Choosing {
  /** For the table, if any choice is a seat. */
  readonly pick: SeatPick | undefined;
  readonly buttons: ReactNode;
  readonly chosen: AnswerOption | undefined;
  /** The grave choice that waits to be confirmed. */
  readonly armed: AnswerOption | undefined;
}

interface Asked {
  readonly question: SeatQuestion | null;
  /** Changes whenever the question is another one, or for someone else. */
  readonly subject: string;
  readonly answer: Command | null;
  readonly give: (choice: AnswerOption) => void;
}

/** What has been tapped and not yet given. */
interface Draft {
  readonly subject: string;
  readonly seats: readonly Seat[];
  readonly armed?: AnswerOption;
}

/** Puts a question's choices on the table and on buttons, and has the grave ones confirmed. */
export function useChoosing({ question, subject, answer, give }: Asked): Choosing {
  const t = useTranslations();
  const [lastDraft, setDraft] = useState<Draft | null>(null);
  const draft = question && lastDraft?.subject === subject ? lastDraft : null;
  const armed = draft?.armed;
  const settled = useDoubleTapGuard(`${subject}/${armed?.label}`);
  const chosen = question && answer ? optionFor(question, answer) : undefined;
  const selected = draft?.seats ?? chosen?.seats ?? [];
  const isChosen = ({ label }: AnswerOption): boolean => label === chosen?.label;

  function settle(choice: AnswerOption): void {
    setDraft(null);
    if (!isChosen(choice)) give(choice);
  }

  function tap(choice: AnswerOption): void {
    if (!choice.grave || isChosen(choice)) settle(choice);
    else setDraft({ subject, seats: choice.seats ?? [], armed: choice });
  }

  /** The seats are given as soon as there are enough, so that no clock finds them unsent. */
  function tapSeat({ count, optionOf }: TableChoice, seat: Seat): void {
    const seats = count.most === 1 ? [seat] : toggled(selected, seat, count.most);
    if (seats.length < count.least) setDraft({ subject, seats });
    else tap(optionOf(seats));
  }

  const confirmation = armed && (
    <>
      <Button onClick={() => setDraft(null)}>{t("ui.cancel")}</Button>
      <Button variant="primary" disabled={!settled} onClick={() => settle(armed)}>
        {t("live.confirm", { choice: armed.label })}
      </Button>
    </>
  );
  const plain = question?.buttons.map((choice) => (
    <Button
      key={choice.label}
      variant={choice.primary ? "primary" : "plain"}
      aria-pressed={isChosen(choice)}
      disabled={!settled}
      onClick={() => tap(choice)}
    >
      {choice.label}
    </Button>
  ));
  const table = question?.table;
  return {
    pick: table && { enabled: table.targets, selected, onTap: (seat) => tapSeat(table, seat) },
    buttons: question && <div className={styles.buttons}>{confirmation ?? plain}</div>,
    chosen,
    armed,
  };
}
