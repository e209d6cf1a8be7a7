import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import { useDoubleTapGuard } from "../../../../features/room/play/use-double-tap-guard.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import type { SeatPick } from "../../table/seat-card.tsx";
import styles from "./panel.module.css";
import { type AnswerOption, isChosen, type SeatQuestion } from "./question.ts";

interface Choosing {
  /** For the table, if any choice is a seat. */
  readonly pick: SeatPick | undefined;
  readonly buttons: ReactNode;
  readonly chosen: AnswerOption | undefined;
}

interface Asked {
  readonly question: SeatQuestion | null;
  /** Changes whenever the question is another one, or for someone else. */
  readonly subject: string;
  readonly answer: Command | null;
  readonly give: (choice: AnswerOption) => void;
}

/** Puts a question's choices on the table and on buttons, and has the grave ones confirmed. */
export function useChoosing({ question, subject, answer, give }: Asked): Choosing {
  const t = useTranslations();
  const [tapped, setTapped] = useState<{ subject: string; label: string } | null>(null);
  const choices = question?.choices ?? [];
  const armed = choices.find(({ label }) => tapped?.subject === subject && tapped.label === label);
  const settled = useDoubleTapGuard(`${subject}/${armed?.label}`);
  const chosen = choices.find((choice) => isChosen(choice, answer));

  function settle(choice: AnswerOption): void {
    setTapped(null);
    if (choice !== chosen) give(choice);
  }

  function tap(choice: AnswerOption | undefined): void {
    if (choice?.grave && choice !== chosen) setTapped({ subject, label: choice.label });
    else if (choice) settle(choice);
  }

  const enabled = choices.flatMap(({ target }) => target ?? []);
  const pick: SeatPick = {
    enabled,
    selected: [(armed ?? chosen)?.target ?? []].flat(),
    onTap: (seat) => tap(choices.find(({ target }) => target === seat)),
  };
  const confirmation = armed && (
    <>
      <Button onClick={() => setTapped(null)}>{t("ui.cancel")}</Button>
      <Button variant="primary" disabled={!settled} onClick={() => settle(armed)}>
        {t("live.confirm", { choice: armed.label })}
      </Button>
    </>
  );
  const plain = choices
    .filter(({ target }) => target === undefined)
    .map((choice) => (
      <Button
        key={choice.label}
        variant={choice.primary ? "primary" : "plain"}
        aria-pressed={choice === chosen}
        disabled={!settled}
        onClick={() => tap(choice)}
      >
        {choice.label}
      </Button>
    ));
  return {
    pick: enabled.length > 0 ? pick : undefined,
    buttons: question && <div className={styles.buttons}>{confirmation ?? plain}</div>,
    chosen,
  };
}
