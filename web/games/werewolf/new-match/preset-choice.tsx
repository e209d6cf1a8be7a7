import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { makeBoardKey } from "../../../../services/games/werewolf/rules/board.ts";
import { type BoardPreset, presets } from "../../../../services/games/werewolf/rules/presets.ts";
import type { Board } from "../../../../services/games/werewolf/rules/state.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import styles from "./new-match.module.css";

/** The rest are folded away, since all of them would fill a phone. */
const everyday = ["standard", "guard", "nine", "six"];

interface Props {
  board: Board;
  onChoose: (preset: BoardPreset) => void;
}

export function PresetChoice({ board, onChoose }: Props): ReactNode {
  const t = useTranslations("newMatch");
  const say = useWording();
  const [unfolded, setUnfolded] = useState(false);
  const chosen = presets.find((preset) => makeBoardKey(preset.board) === makeBoardKey(board));
  const first = presets.filter(({ id }) => everyday.includes(id));
  const rest = presets.filter((preset) => !first.includes(preset));
  const shown = [...first, ...rest.filter((preset) => unfolded || preset === chosen)];
  return (
    <div className={styles.presets}>
      {shown.map((preset) => (
        <Button key={preset.id} aria-pressed={preset === chosen} onClick={() => onChoose(preset)}>
          {say(preset.name)}
        </Button>
      ))}
      {!unfolded && (
        <Button
          variant="quiet"
          icon={ChevronDown}
          className={styles.morePresets}
          onClick={() => setUnfolded(true)}
        >
          {t("morePresets", { count: presets.length - shown.length })}
        </Button>
      )}
    </div>
  );
}
