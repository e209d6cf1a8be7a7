import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ChapterDraft } from "../../../../../services/coach/lessons/replies.ts";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Checkbox, SelectField } from "../../../../shared/ui/field.tsx";
import { toggled } from "../../../../shared/ui/toggled.ts";
import styles from "./chapter.module.css";
import type { SeatDilemma } from "./use-dilemmas.ts";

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
