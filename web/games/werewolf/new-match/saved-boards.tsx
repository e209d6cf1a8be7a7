import { Save, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ClubView } from "../../../../services/clubs/replies.ts";
import { boardFault } from "../../../../services/games/werewolf/rules/board.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import type { SavedBoard, SavedBoardsReply } from "../../../../services/matches/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { refresh, useApi } from "../../../shared/api/use-api.ts";
import { mayJudge } from "../../../shared/api/use-club.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { Form, Input } from "../../../shared/forms/form.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { isSameDraft, makeSetUp, readSetUp, type SetUpDraft } from "./draft.ts";
import styles from "./new-match.module.css";

interface Props {
  club: string;
  draft: SetUpDraft;
}

function useSavedBoards({ club, draft }: Props) {
  const path = `/api/clubs/${club}/boards`;
  const { data, error } = useApi<SavedBoardsReply>(path);
  const boards = data?.boards.filter(({ game }) => game === werewolf.id) ?? [];
  const inUse = boards.filter(({ setUp }) => isSameDraft(readSetUp(setUp), draft));
  return { path, boards, inUse, error };
}

/** Choosing one takes its house rules too. */
export function SavedBoards(props: Props & { onChoose: (draft: SetUpDraft) => void }): ReactNode {
  const t = useTranslations("newMatch.saved");
  const { boards, inUse, error } = useSavedBoards(props);
  if (boards.length === 0) return <ErrorNotice error={error ?? null} />;
  return (
    <fieldset className={styles.group}>
      <legend>{t("title")}</legend>
      <div className={styles.presets}>
        {boards.map((board) => (
          <Button
            key={board.id}
            aria-pressed={inUse.includes(board)}
            onClick={() => props.onChoose(readSetUp(board.setUp))}
          >
            {board.name}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

function SaveDialog({ onClose, ...props }: Props & { onClose: () => void }): ReactNode {
  const t = useTranslations("newMatch.saved");
  const { path, boards } = useSavedBoards(props);
  const [name, setName] = useState("");
  const replaces = boards.some((board) => board.name.toLowerCase() === name.trim().toLowerCase());

  async function save(): Promise<void> {
    const body = { game: werewolf.id, name, setUp: makeSetUp(props.draft) };
    await api<SavedBoard>(path, { method: "POST", body });
    await refresh(path);
    onClose();
  }

  return (
    <Dialog title={t("save")} onClose={onClose}>
      <Form submit={t(replaces ? "replace" : "confirm")} onSubmit={save}>
        <Input
          name="name"
          label={t("name")}
          hint={t(replaces ? "replaces" : "hint")}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </Form>
    </Dialog>
  );
}

/** For a judge: saves the board as it stands, or deletes it if it is a saved one. */
export function KeepBoard(props: Props): ReactNode {
  const t = useTranslations("newMatch.saved");
  const club = useApi<ClubView>(`/api/clubs/${props.club}`).data;
  const { path, inUse } = useSavedBoards(props);
  const [saving, setSaving] = useState(false);
  const [doomed, setDoomed] = useState<SavedBoard | null>(null);
  if (!club || !mayJudge(club)) return null;

  async function remove({ id }: SavedBoard): Promise<void> {
    await api(`${path}/${id}`, { method: "DELETE" }).finally(() => refresh(path));
  }

  return (
    <div className={styles.keep}>
      {inUse.map((board) => (
        <Button key={board.id} variant="quiet" icon={Trash2} onClick={() => setDoomed(board)}>
          {t("delete", { name: board.name })}
        </Button>
      ))}
      {inUse.length === 0 && (
        <Button
          variant="quiet"
          icon={Save}
          disabled={boardFault(props.draft.board) !== null}
          onClick={() => setSaving(true)}
        >
          {t("save")}
        </Button>
      )}
      {saving && <SaveDialog {...props} onClose={() => setSaving(false)} />}
      {doomed && (
        <Confirm
          title={t("delete", { name: doomed.name })}
          verb={t("deleteVerb")}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          {t("deleteHint")}
        </Confirm>
      )}
    </div>
  );
}
