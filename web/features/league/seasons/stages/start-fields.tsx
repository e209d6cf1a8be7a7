import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Stage } from "../../../../../services/league/seasons/replies.ts";
import { type FieldReader, Input } from "../../../../shared/forms/form.tsx";
import { Options, SelectField } from "../../../../shared/ui/field.tsx";
import { amount } from "../../words.ts";
import { parseRankPoints } from "./rank-points.ts";

const starts = ["afresh", "whole", "rank", "share"] as const;

/** What a stage starts with, in words. */
export function useStartLine(): (stage: Stage) => string {
  const t = useTranslations("seasons.stages");
  return ({ carries, carryOver }) => {
    if (!carryOver) return t(carries ? "carried" : "afresh");
    if (carryOver.by === "share") return t("carriedShare", carryOver);
    return t("carriedByRank", { points: carryOver.points.map(amount).join(" / ") });
  };
}

export function StartFields({ stage }: { stage: Stage | undefined }): ReactNode {
  const t = useTranslations("seasons.stages");
  const rule = stage?.carryOver;
  const [start, setStart] = useState<string>(rule?.by ?? (stage?.carries ? "whole" : "afresh"));
  return (
    <>
      <SelectField
        name="start"
        label={t("start")}
        value={start}
        onChange={(event) => setStart(event.target.value)}
      >
        <Options of={starts.map((id) => ({ id, name: t(`starts.${id}`) }))} />
      </SelectField>
      {start === "rank" && (
        <Input
          name="carryOver.points"
          label={t("rankPoints")}
          hint={t("rankPointsHint")}
          placeholder="5 5 5 5 3 3 3 3"
          defaultValue={rule?.by === "rank" ? rule.points.join(" ") : ""}
        />
      )}
      {start === "share" && (
        <Input
          name="carryOver.percent"
          type="number"
          inputMode="numeric"
          min={1}
          max={100}
          label={t("percent")}
          defaultValue={rule?.by === "share" ? rule.percent : 50}
        />
      )}
    </>
  );
}

export function startIn(typed: FieldReader): Pick<Stage, "carries" | "carryOver"> {
  switch (typed("start")) {
    case "rank": {
      const points = parseRankPoints(typed("carryOver.points"));
      return { carries: false, carryOver: { by: "rank", points } };
    }
    case "share": {
      const percent = Number(typed("carryOver.percent"));
      return { carries: false, carryOver: { by: "share", percent } };
    }
    default:
      return { carries: typed("start") === "whole", carryOver: null };
  }
}
