import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import {
  type Annotation,
  lessonLimits,
  marks,
  noAnnotation,
} from "../../../../services/engine/teaching/annotation.ts";
import { TextArea } from "../../../shared/ui/field.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import { ArrowPicker } from "./arrow-picker.tsx";
import { DrawnArrows } from "./arrows.tsx";

/** Just the annotation of a comment or a chapter, or else an empty one. */
export function annotationOf(annotated: Annotation | null | undefined): Annotation {
  const { words, mark, arrows } = annotated ?? noAnnotation;
  return { words, mark, arrows };
}

interface Props {
  label: string;
  value: Annotation;
  onChange: (changes: Partial<Annotation>) => void;
  /** Whether the step's table is on the page, to draw on. */
  drawable?: boolean;
}

export function AnnotationFields({ label, value, onChange, drawable }: Props): ReactNode {
  const t = useTranslations("lessons.annotation");
  const choices = ["none", ...marks] as const;
  return (
    <>
      <TextArea
        label={label}
        value={value.words}
        maxLength={lessonLimits.words}
        onChange={(event) => onChange({ words: event.target.value })}
      />
      <Segmented
        label={t("mark")}
        options={choices.map((mark) => ({ value: mark, label: t(`marks.${mark}`) }))}
        value={value.mark ?? "none"}
        onChange={(mark) => onChange({ mark: mark === "none" ? null : mark })}
      />
      {drawable && (
        <>
          <ArrowPicker arrows={value.arrows} onChange={(arrows) => onChange({ arrows })} />
          <DrawnArrows drawings={[value]} />
        </>
      )}
    </>
  );
}
