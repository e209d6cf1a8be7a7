import { SlidersHorizontal } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { makeBoardKey, seatsOf } from "../../services/games/werewolf/board.ts";
import { presets } from "../../services/games/werewolf/presets.ts";
import { roleName } from "../../services/games/werewolf/roles/index.ts";
import { useWording } from "../i18n/wording.ts";
import { groupTones } from "../table/seat-view.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/page.tsx";
import { Tag } from "../ui/tag.tsx";
import { BoardBuilder } from "./board-builder.tsx";
import { type Draft, withPreset } from "./draft.ts";
import styles from "./new-match.module.css";

interface Props {
  draft: Draft;
  onChange: (change: Partial<Draft>) => void;
}

export function BoardChoice({ draft, onChange }: Props): ReactNode {
  const t = useTranslations("newMatch");
  const say = useWording();
  const [building, setBuilding] = useState(false);
  const { board } = draft;

  const build = (
    <Button icon={SlidersHorizontal} aria-pressed={building} onClick={() => setBuilding(!building)}>
      {t("build")}
    </Button>
  );
  return (
    <Card title={t("board")} subtitle={t("seats", { seats: seatsOf(board) })} actions={build}>
      <div className={styles.presets}>
        {presets.map((preset) => (
          <Button
            key={preset.id}
            aria-pressed={makeBoardKey(preset.board) === makeBoardKey(board)}
            onClick={() => onChange(withPreset(draft, preset))}
          >
            {say(preset.name)}
          </Button>
        ))}
      </div>
      {building ? (
        <BoardBuilder board={board} onChange={(built) => onChange({ board: built })} />
      ) : (
        <p className={styles.cards}>
          {board.map(({ role, group, count }) => (
            <Tag key={role} tone={groupTones[group]}>
              {say(roleName(role))}
              {count > 1 && ` ×${count}`}
            </Tag>
          ))}
        </p>
      )}
    </Card>
  );
}
