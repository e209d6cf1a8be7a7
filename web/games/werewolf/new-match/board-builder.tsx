import { Minus, Pencil, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { customName } from "../../../../services/engine/typed-name.ts";
import { builtInRoles, roleOf } from "../../../../services/games/werewolf/roles/index.ts";
import { groups } from "../../../../services/games/werewolf/roles/role.ts";
import { makeBoard, seatLimits, seatsOf } from "../../../../services/games/werewolf/rules/board.ts";
import type { Board, Card } from "../../../../services/games/werewolf/rules/state.ts";
import { groupNames } from "../../../../services/games/werewolf/words/names.ts";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { groupTones } from "../table/seat-display.ts";
import styles from "./board-builder.module.css";
import { blankRole, CustomRoleForm, roleDraftOf } from "./custom-role.tsx";
import type { SetUpDraft } from "./draft.ts";
import form from "./new-match.module.css";

/** Acts are kept by the skill, so a role that has one is on a board once. */
function isSingle(card: Omit<Card, "count">): boolean {
  const { single, call } = roleOf(card);
  return single ?? (card.rule !== undefined && Boolean(call?.skills.length));
}

interface RowProps {
  card: Card;
  full: boolean;
  onCount: (count: number) => void;
  onEdit: () => void;
}

function CardRow({ card, full, onCount, onEdit }: RowProps): ReactNode {
  const t = useTranslations("newMatch");
  const say = useWording();
  const { name, summary } = roleOf(card);
  const role = say(name);
  return (
    <li>
      <span className={styles.roleName}>
        {role} <Tag tone={groupTones[card.group]}>{say(groupNames[card.group])}</Tag>
      </span>
      {customName(card.role) !== null && (
        <IconButton icon={Pencil} label={t("custom.edit", { role })} onClick={onEdit} />
      )}
      <IconButton
        icon={Minus}
        label={t("fewer", { role })}
        onClick={() => onCount(card.count - 1)}
      />
      <b>{card.count}</b>
      <IconButton
        icon={Plus}
        label={t("more", { role })}
        disabled={full || isSingle(card)}
        onClick={() => onCount(card.count + 1)}
      />
      {summary && <small className={styles.roleSummary}>{say(summary)}</small>}
    </li>
  );
}

interface Props {
  draft: SetUpDraft;
  onChange: (board: Board) => void;
}

export function BoardBuilder({ draft, onChange }: Props): ReactNode {
  const t = useTranslations("newMatch");
  const say = useWording();
  const [custom, setCustom] = useDraft("custom-role", blankRole);
  const { board } = draft;
  const absent = builtInRoles.filter(({ id }) => board.every(({ role }) => role !== id));
  const full = seatsOf(board) >= seatLimits.most;

  function put(card: Card, replaces: string | null = card.role): void {
    onChange(
      makeBoard([...board.filter(({ role }) => role !== replaces && role !== card.role), card]),
    );
  }

  function saveCustom(card: Omit<Card, "count">): void {
    const count = board.find(({ role }) => role === custom.replaces)?.count ?? 1;
    put({ ...card, count: isSingle(card) ? 1 : count }, custom.replaces);
    setCustom(blankRole);
  }

  return (
    <>
      <ul className={styles.builder}>
        {board.map((card) => (
          <CardRow
            key={card.role}
            card={card}
            full={full}
            onCount={(count) => put({ ...card, count })}
            onEdit={() => setCustom(roleDraftOf(card))}
          />
        ))}
      </ul>
      {groups.map((group) => (
        <fieldset key={group} className={form.group}>
          <legend>{t(`add.${group}`)}</legend>
          <div className={styles.absent}>
            {absent
              .filter((role) => role.group === group)
              .map((role) => (
                <Button
                  key={role.id}
                  aria-label={t("more", { role: say(role.name) })}
                  title={role.summary && say(role.summary)}
                  disabled={full}
                  onClick={() => put({ role: role.id, group, count: 1 })}
                >
                  {say(role.name)}
                </Button>
              ))}
          </div>
        </fieldset>
      ))}
      <CustomRoleForm
        draft={draft}
        role={custom}
        full={full}
        onChange={setCustom}
        onSave={saveCustom}
      />
    </>
  );
}
