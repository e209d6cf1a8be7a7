import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import type { ChapterDraft } from "../../../../../services/coach/lessons/replies.ts";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { seatsUpTo } from "../../../../../services/engine/contract.ts";
import { positionAt } from "../../../../../services/engine/teaching/position.ts";
import type { Dilemma } from "../../../../../services/engine/teaching/teaching.ts";
import type { FullMatch } from "../../../../../services/matches/replies.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Checkbox, SelectField } from "../../../../shared/ui/field.tsx";
import { toggled } from "../../../../shared/ui/toggled.ts";
import { useRecord } from "../finished-match.tsx";
import styles from "./chapter.module.css";

interface SeatDilemma extends Dilemma {
  readonly step: string;
  readonly seat: Seat;
}

/** Every choice that a seat made in these steps. Each could be a puzzle. */
export function useDilemmas(match: FullMatch, steps: readonly string[]): SeatDilemma[] {
  const { teaching, record } = useRecord(match);
  const ids = steps.join(" ");
  return useMemo(() => {
    return ids.split(" ").flatMap((step) => {
      const position = positionAt(teaching, record, step);
      return seatsUpTo(match.seats).flatMap((seat) => {
        const dilemma = position?.dilemmaOf(seat);
        return dilemma ? { ...dilemma, step, seat } : [];
      });
    });
  }, [teaching, record, match, ids]);
}

interface Props {
  dilemmas: readonly SeatDilemma[];
  value: ChapterDraft;
  onChange: (changes: Partial<ChapterDraft>) => void;
  seatName: (seat: Seat) => string;
}

export function posedDilemma(
  dilemmas: readonly SeatDilemma[],
  draft: ChapterDraft,
): SeatDilemma | undefined {
  return dilemmas.find(({ step, seat }) => step === draft.step && seat === draft.viewer);
}

/** At first, the good answer is what the seat did. */
export function asPuzzle({ step, seat, played }: SeatDilemma): Partial<ChapterDraft> {
  return { step, viewer: seat, best: played };
}

/** Whose choice the pupil is to make, and which answers are good. */
export function PuzzleFields({ dilemmas, value, onChange, seatName }: Props): ReactNode {
  const t = useTranslations("lessons.chapter");
  const say = useWording();
  const dilemma = posedDilemma(dilemmas, value);
  if (!dilemma) return null;
  const offered = dilemma.options.map(({ key }) => key);
  const best = (value.best ?? []).filter((key) => offered.includes(key));

  function choose(place: number): void {
    const chosen = dilemmas[place];
    if (chosen) onChange(asPuzzle(chosen));
  }

  function toggle(key: string): void {
    onChange({ best: toggled(best, key) });
  }

  return (
    <>
      <SelectField
        label={t("whose")}
        value={dilemmas.indexOf(dilemma)}
        onChange={(event) => choose(Number(event.target.value))}
      >
        {dilemmas.map(({ step, seat, question }, place) => (
          <option key={`${step} ${seat}`} value={place}>
            {`${seatName(seat)} · ${say(question)}`}
          </option>
        ))}
      </SelectField>
      <fieldset className={styles.best}>
        <legend>{t("best")}</legend>
        {dilemma.options.map(({ key, label }) => (
          <Checkbox
            key={key}
            label={
              dilemma.played.includes(key) ? t("asPlayed", { option: say(label) }) : say(label)
            }
            checked={best.includes(key)}
            onChange={() => toggle(key)}
          />
        ))}
      </fieldset>
    </>
  );
}
