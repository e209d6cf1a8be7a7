import { SlidersHorizontal } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { roleName } from "../../../../services/games/werewolf/roles/index.ts";
import { groups } from "../../../../services/games/werewolf/roles/role.ts";
import { seatsOf, spareCount } from "../../../../services/games/werewolf/rules/board.ts";
import type { Board } from "../../../../services/games/werewolf/rules/state.ts";
import type { Regulations } from "../../../../services/league/regulations/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Emblem } from "../../../shared/art/emblem.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { emblemOf } from "../emblem.ts";
import { groupTones } from "../table/seat-display.ts";
import { BoardBuilder } from "./board-builder.tsx";
import { type SetUpDraft, withPreset } from "./draft.ts";
import styles from "./new-match.module.css";
import { PresetChoice } from "./preset-choice.tsx";
import { KeepBoard, SavedBoards } from "./saved-boards.tsx";

export function BoardTags({ board }: { board: Board }): ReactNode {
  const say = useWording();
  const byGroup = groups.flatMap((group) => board.filter((card) => card.group === group));
  return byGroup.map(({ role, group, count }) => (
    <Tag key={role} tone={groupTones[group]}>
      <Emblem emblem={emblemOf(role)} />
      {say(roleName(role))}
      {count > 1 && ` ×${count}`}
    </Tag>
  ));
}

interface Props {
  /** Whose saved boards to offer, if not the club's in the address. */
  club?: string;
  draft: SetUpDraft;
  regulations: Regulations;
  onChange: (change: Partial<SetUpDraft>) => void;
}

export function BoardChoice({ draft, regulations, onChange, ...props }: Props): ReactNode {
  const t = useTranslations("newMatch");
  const address = useAddress();
  const [building, setBuilding] = useState(false);
  const club = props.club ?? address.club;
  const { board } = draft;

  const [seats, spare] = [seatsOf(board), spareCount(board)];
  const size = spare > 0 ? t("seatsAndSpare", { seats, spare }) : t("seats", { seats });
  const build = (
    <Button icon={SlidersHorizontal} aria-pressed={building} onClick={() => setBuilding(!building)}>
      {t("build")}
    </Button>
  );
  return (
    <Card title={t("board")} subtitle={size} actions={build}>
      <PresetChoice
        board={board}
        regulations={regulations}
        onChoose={(preset) => onChange(withPreset(draft, preset, regulations))}
      />
      {club && <SavedBoards club={club} draft={draft} onChoose={onChange} />}
      {building ? (
        <BoardBuilder draft={draft} onChange={(built) => onChange({ board: built })} />
      ) : (
        <p className={styles.cards}>
          <BoardTags board={board} />
        </p>
      )}
      {club && <KeepBoard club={club} draft={draft} />}
    </Card>
  );
}
