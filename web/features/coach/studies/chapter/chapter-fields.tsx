import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ChapterDraft } from "../../../../../services/coach/lessons/replies.ts";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { seatsUpTo } from "../../../../../services/engine/contract.ts";
import { lessonLimits } from "../../../../../services/engine/teaching/annotation.ts";
import type { FullMatch } from "../../../../../services/matches/replies.ts";
import { ApiError } from "../../../../shared/api/error.ts";
import { Checkbox, SelectField, TextField } from "../../../../shared/ui/field.tsx";
import { namesAtTable } from "../../../judge/seating/lineup.ts";
import { parseViewer } from "../../../replay/timeline/navigation.ts";
import { AnnotationFields } from "../../annotation/fields.tsx";
import styles from "./chapter.module.css";
import { asPuzzle, PuzzleFields, posedDilemma, useDilemmas } from "./puzzle-fields.tsx";

/** Throws, for the form to show, if the draft is a puzzle that nobody could solve. */
export function useDraftCheck(): (draft: ChapterDraft) => void {
  const t = useTranslations("lessons.chapter");
  return ({ best }) => {
    if (best?.length === 0) throw new ApiError(400, "no-best", t("noBest"));
  };
}

interface Props {
  match: FullMatch;
  /** The ids of the steps that it may be about. */
  steps: readonly string[];
  doer?: Seat | undefined;
  value: ChapterDraft;
  onChange: (draft: ChapterDraft) => void;
  drawable?: boolean;
}

export function ChapterFields({ match, steps, value, drawable, ...props }: Props): ReactNode {
  const t = useTranslations("lessons.chapter");
  const viewers = useTranslations("replay.viewer");
  const dilemmas = useDilemmas(match, steps);
  const names = namesAtTable(match);
  const seatName = (seat: Seat): string => {
    return [t("seat", { seat }), names[seat]].filter(Boolean).join(" ");
  };
  const change = (changes: Partial<ChapterDraft>): void => props.onChange({ ...value, ...changes });
  const likeliest =
    posedDilemma(dilemmas, value) ??
    dilemmas.find(({ seat }) => seat === (props.doer ?? value.viewer)) ??
    dilemmas[0];
  const isPuzzle = value.best !== null;

  return (
    <>
      <TextField
        label={t("title")}
        hint={isPuzzle ? t("titleHint") : undefined}
        value={value.title}
        maxLength={lessonLimits.title}
        onChange={(event) => change({ title: event.target.value })}
      />
      <Checkbox
        label={t("asPuzzle")}
        checked={isPuzzle}
        disabled={!likeliest && !isPuzzle}
        onChange={() => change(likeliest && !isPuzzle ? asPuzzle(likeliest) : { best: null })}
      />
      {!likeliest && <p className={styles.hint}>{t("noDecision")}</p>}
      {isPuzzle ? (
        <PuzzleFields dilemmas={dilemmas} value={value} onChange={change} seatName={seatName} />
      ) : (
        <SelectField
          label={viewers("title")}
          value={value.viewer}
          onChange={({ target }) => {
            change({ viewer: parseViewer(target.value, match.seats) ?? "judge" });
          }}
        >
          <option value="judge">{viewers("judge")}</option>
          <option value="spectator">{viewers("spectator")}</option>
          {seatsUpTo(match.seats).map((seat) => (
            <option key={seat} value={seat}>
              {seatName(seat)}
            </option>
          ))}
        </SelectField>
      )}
      <AnnotationFields
        label={t(isPuzzle ? "explanation" : "words")}
        value={value}
        onChange={change}
        drawable={drawable}
      />
    </>
  );
}
