import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type BoardPreset, presets } from "../../../../services/games/werewolf/rules/presets.ts";
import type { Board } from "../../../../services/games/werewolf/rules/state.ts";
import type { Regulations } from "../../../../services/league/regulations/replies.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { BoardGroup, BoardGroups, presetsWithIds } from "./board-groups.tsx";
import { presetOf } from "./draft.ts";
import { useLeagueName } from "./league-name.ts";

const everyday = presetsWithIds(["standard", "guard", "nine", "six"]);

interface Props {
  board: Board;
  regulations: Regulations;
  onChoose: (preset: BoardPreset) => void;
}

/** The league's boards and the everyday ones. The rest are folded away, since they would fill a phone. */
export function PresetChoice({ board, regulations, onChoose }: Props): ReactNode {
  const t = useTranslations("newMatch");
  const league = useLeagueName(regulations);
  const [unfolded, setUnfolded] = useState(false);
  const chosen = presetOf(board);
  const listed = presetsWithIds(regulations.boards);
  const next = [...new Set(everyday.concat(chosen && !unfolded ? chosen : []))].filter((preset) => {
    return !listed.includes(preset);
  });
  const shown = [...listed, ...next];
  const choosing = { isChosen: (preset: BoardPreset) => preset === chosen, onChoose };
  return (
    <>
      <BoardGroup title={league} boards={listed} {...choosing} />
      <BoardGroup
        title={listed.length > 0 ? t("boards.everyday") : undefined}
        boards={next}
        {...choosing}
      />
      {unfolded && <BoardGroups except={shown} {...choosing} />}
      {!unfolded && shown.length < presets.length && (
        <Button variant="quiet" icon={ChevronDown} onClick={() => setUnfolded(true)}>
          {t("morePresets", { count: presets.length - shown.length })}
        </Button>
      )}
    </>
  );
}
