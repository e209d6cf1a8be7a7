import type { MouseEvent, ReactNode } from "react";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { useSeason } from "../seasons/season.ts";
import { amount } from "../words.ts";
import styles from "./regulations.module.css";
import { regulationsOf, useRegulations } from "./use-regulations.ts";

function fill({ currentTarget }: MouseEvent<HTMLButtonElement>, fields: object): void {
  for (const [name, value] of Object.entries(fields)) {
    const field = currentTarget.form?.elements.namedItem(name);
    if (field instanceof HTMLInputElement) field.value = String(value);
  }
}

/** The listed penalties for outside a match. Each fills in its form's `points` and `reason`. */
export function OutsideFouls(): ReactNode {
  const say = useWording();
  const { season, club } = useSeason();
  const inForce = useRegulations(club, season.game).data;
  const list = season.regulations?.fouls ?? (inForce && regulationsOf(inForce).fouls) ?? [];
  const offered = list.filter(({ outside }) => outside);
  if (offered.length === 0) return null;
  return (
    <div className={styles.buttons}>
      {offered.map(({ name, points }, index) => (
        <Button
          key={index}
          onClick={(event) => fill(event, { points: -points, reason: say(name) })}
        >
          {say(name)} {amount(points)}
        </Button>
      ))}
    </div>
  );
}
