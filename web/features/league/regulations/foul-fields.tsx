import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { mostFoulCost } from "../../../../services/engine/history/fouls.ts";
import { textLimits } from "../../../../services/engine/text.ts";
import type { ListedFoul } from "../../../../services/league/regulations/replies.ts";
import { SelectField, TextField } from "../../../shared/ui/field.tsx";
import { isFoulCost } from "../../judge/console/fouls/charges.ts";
import styles from "./regulations.module.css";

const kinds = ["fine", "byResult", "second", "optional", "always", "outside"] as const;
type Kind = (typeof kinds)[number];

export function kindOf({ dq, outside, ifLost }: ListedFoul): Kind {
  return outside ? "outside" : (dq ?? (ifLost === undefined ? "fine" : "byResult"));
}

function asKind({ name, points }: ListedFoul, kind: Kind): ListedFoul {
  if (kind === "fine") return { name, points };
  if (kind === "byResult") return { name, points, ifLost: points };
  return kind === "outside" ? { name, points, outside: true } : { name, points, dq: kind };
}

function CostField(props: { label: string; points: number; set(points: number): void }): ReactNode {
  const t = useTranslations("fouls");
  return (
    <TextField
      label={props.label}
      error={isFoulCost(-props.points) ? null : t("badAmount", { most: mostFoulCost })}
      type="number"
      inputMode="decimal"
      step="any"
      min={0}
      max={mostFoulCost}
      defaultValue={Math.abs(props.points)}
      onChange={({ target }) => props.set(0 - Math.abs(Number(target.value)))}
    />
  );
}

export function FoulFields({
  foul,
  set,
}: {
  foul: ListedFoul;
  set(foul: ListedFoul): void;
}): ReactNode {
  const t = useTranslations("fouls.list");
  const own = useLocale();
  const other = own === "zh" ? "en" : "zh";
  const { name, points, ifLost } = foul;
  // Until it is given one of its own, the other language has the same name.
  const rename = (words: string): void => {
    const both = name[other] === name[own] && { [other]: words };
    set({ ...foul, name: { ...name, [own]: words, ...both } });
  };
  return (
    <div className={styles.foulFields}>
      <TextField
        label={t("name")}
        maxLength={textLimits.name}
        value={name[own]}
        onChange={({ target }) => rename(target.value)}
      />
      <TextField
        label={t("otherName")}
        maxLength={textLimits.name}
        value={name[other]}
        onChange={({ target }) => set({ ...foul, name: { ...name, [other]: target.value } })}
      />
      <SelectField
        label={t("kind")}
        value={kindOf(foul)}
        onChange={({ target }) => set(asKind(foul, target.value as Kind))}
      >
        {kinds.map((kind) => (
          <option key={kind} value={kind}>
            {t(`kinds.${kind}`)}
          </option>
        ))}
      </SelectField>
      {foul.dq !== "always" && (
        <CostField label={t("cost")} points={points} set={(to) => set({ ...foul, points: to })} />
      )}
      {ifLost !== undefined && (
        <CostField label={t("ifLost")} points={ifLost} set={(to) => set({ ...foul, ifLost: to })} />
      )}
    </div>
  );
}
