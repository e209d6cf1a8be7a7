import { ChevronDown, SlidersHorizontal } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { roleName } from "../../../../services/games/werewolf/roles/index.ts";
import { groups } from "../../../../services/games/werewolf/roles/role.ts";
import { makeBoardKey, seatsOf } from "../../../../services/games/werewolf/rules/board.ts";
import { type BoardPreset, presets } from "../../../../services/games/werewolf/rules/presets.ts";
import type { Board } from "../../../../services/games/werewolf/rules/state.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { groupTones } from "../table/seat-display.ts";
import { BoardBuilder } from "./board-builder.tsx";
import { type SetUpDraft, withPreset } from "./draft.ts";
import styles from "./new-match.module.css";
import { KeepBoard, SavedBoards } from "./saved-boards.tsx";

/** The rest are folded away, since all of them would fill a phone. */
const everyday = ["standard", "guard", "nine", "six"];

interface PresetProps {
  board: Board;
  onChoose: (preset: BoardPreset) => void;
}

function PresetChoice({ board, onChoose }: PresetProps): ReactNode {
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

export function BoardTags({ board }: { board: Board }): ReactNode {
  const say = useWording();
  const byGroup = groups.flatMap((group) => board.filter((card) => card.group === group));
  return byGroup.map(({ role, group, count }) => (
    <Tag key={role} tone={groupTones[group]}>
      {say(roleName(role))}
      {count > 1 && ` ×${count}`}
    </Tag>
  ));
}

interface Props {
  /** Whose saved boards to offer, if not the club's in the address. */
  club?: string;
  draft: SetUpDraft;
  onChange: (change: Partial<SetUpDraft>) => void;
}

export function BoardChoice({ draft, onChange, ...props }: Props): ReactNode {
  const t = useTranslations("newMatch");
  const address = useAddress();
  const [building, setBuilding] = useState(false);
  const club = props.club ?? address.club;
  const { board } = draft;

  const build = (
    <Button icon={SlidersHorizontal} aria-pressed={building} onClick={() => setBuilding(!building)}>
      {t("build")}
    </Button>
  );
  return (
    <Card title={t("board")} subtitle={t("seats", { seats: seatsOf(board) })} actions={build}>
      <PresetChoice board={board} onChoose={(preset) => onChange(withPreset(draft, preset))} />
      {club && <SavedBoards club={club} draft={draft} onChoose={onChange} />}
      {building ? (
        <BoardBuilder board={board} onChange={(built) => onChange({ board: built })} />
      ) : (
        <p className={styles.cards}>
          <BoardTags board={board} />
        </p>
      )}
      {club && <KeepBoard club={club} draft={draft} />}
    </Card>
  );
}
