import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Clocks } from "../../../../services/engine/live/rules.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { SelectField } from "../../../shared/ui/field.tsx";
import type { GameClocks } from "../game.ts";
import styles from "./opening.module.css";

/** In seconds. */
const lengths = [5, 10, 15, 20, 30, 45, 60, 90, 120, 150, 180, 240, 300, 600];

interface Props {
  game: GameClocks;
  clocks: Clocks;
  /** Any clock may be left unset, to be as usual. */
  sparse?: boolean;
  onChange: (clocks: Clocks) => void;
}

/** The finer clocks are folded away until one is set. */
export function ClockSelects({ game, clocks, sparse, onChange }: Props): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const [unfolded, setUnfolded] = useState(false);
  const finer = Object.entries(game.finerClocks ?? {});
  const isFolded = !sparse && !unfolded && finer.every(([name]) => !clocks[name]);

  function set(name: string, seconds: number): void {
    const { [name]: _, ...others } = clocks;
    setUnfolded(!isFolded);
    onChange(seconds ? { ...clocks, [name]: seconds } : others);
  }

  function field(name: string, label: string, unset?: string): ReactNode {
    const chosen = clocks[name];
    const offered = [...new Set(lengths.concat(chosen ?? []))].sort((one, other) => one - other);
    return (
      <SelectField
        key={name}
        label={label}
        value={chosen ?? ""}
        onChange={({ target }) => set(name, Number(target.value))}
      >
        {unset && <option value="">{unset}</option>}
        {offered.map((seconds) => (
          <option key={seconds} value={seconds}>
            {t("room.seconds", { seconds })}
          </option>
        ))}
      </SelectField>
    );
  }

  return (
    <>
      <div className={styles.clocks}>
        {Object.entries(game.clockNames).map(([name, label]) => {
          return field(name, say(label), sparse ? t("regulations.asUsual") : undefined);
        })}
        {!isFolded && finer.map(([id, { name, unset }]) => field(id, say(name), say(unset)))}
      </div>
      {isFolded && finer.length > 0 && (
        <Button variant="quiet" icon={ChevronDown} onClick={() => setUnfolded(true)}>
          {t("regulations.moreClocks")}
        </Button>
      )}
    </>
  );
}
