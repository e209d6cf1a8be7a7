import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { NamedRef } from "../../../../services/league/reply-schemas.ts";
import type { Team } from "../../../../services/league/seasons/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { NameInput } from "../../../shared/forms/fields.tsx";
import { type FieldReader, Form } from "../../../shared/forms/form.tsx";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { TextArea } from "../../../shared/ui/field.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { EditableCrest } from "../../club/portraits/editable.tsx";
import { useSeason, write } from "../seasons/season.ts";
import { firstInPinyin, NameSuggestions } from "./name-suggestions.tsx";

const separator = /[\n\t,，、;；]/;

/** A pasted column of a spreadsheet, or names with commas. */
function namesIn(typed: string): string[] {
  return typed.split(separator).flatMap((name) => name.trim() || []);
}

interface Props {
  /** None for a new one. */
  team?: Team;
  onClose: () => void;
}

export function TeamDialog({ team, onClose }: Props): ReactNode {
  const t = useTranslations("seasons.teams");
  const { season, club, path } = useSeason();
  const saved = { name: team?.name ?? "", coach: team?.coach?.name ?? "", players: "" };
  const [draft, setDraft, forget] = useDraft(`team/${team?.id ?? season.id}`, saved);
  const [doubt, setDoubt] = useState<string | null>(null);
  const [settled, setSettled] = useState<readonly string[]>([]);
  const [deleting, setDeleting] = useState(false);
  const [signedElsewhere, setSignedElsewhere] = useState<readonly string[]>([]);
  const post = <Reply,>(to: string, body: object): Promise<Reply> =>
    api(to, { method: "POST", body });
  const playerNamed = (name: string): Promise<NamedRef> =>
    post(`/api/clubs/${club}/players`, { name });

  /** Gives the names of those who were left out: their past points are another team's. */
  async function signAll(teamId: string, names: readonly string[]): Promise<string[]> {
    const left: string[] = [];
    for (const name of names) {
      const { id: playerId } = await playerNamed(name);
      const latest = season.signings.findLast(({ player }) => player.id === playerId);
      if (!latest) await post(`${path}/signings`, { playerId, teamId, since: null });
      else if (latest.teamId !== teamId) left.push(name);
    }
    return left;
  }

  function edit(change: Partial<typeof draft>): void {
    setDoubt(null);
    setDraft({ ...draft, ...change });
  }

  function settle(meant: string): void {
    const mend = (name: string): string => (name === doubt ? meant : name);
    setSettled([...settled, meant]);
    edit({ coach: mend(draft.coach.trim()), players: namesIn(draft.players).map(mend).join("\n") });
  }

  async function save(typed: FieldReader): Promise<void> {
    const [name, coach] = [typed("name"), typed("coach").trim()];
    const people = [coach, ...namesIn(typed("players"))];
    const unclear = await firstInPinyin(
      club,
      people.filter((each) => !settled.includes(each)),
    );
    if (unclear) return setDoubt(unclear);
    const { id } = team ?? (await post<{ id: string }>(`${path}/teams`, { name }));
    const coachId = coach ? (await playerNamed(coach)).id : null;
    if (team || coachId)
      await api(`${path}/teams/${id}`, { method: "PUT", body: { name, coachId } });
    const left = await signAll(id, namesIn(typed("players"))).finally(() => refresh(`/api/clubs`));
    forget();
    setSignedElsewhere(left);
    if (left.length === 0) onClose();
  }

  if (team && deleting) {
    return (
      <Confirm
        title={t("delete")}
        verb={t("delete")}
        onConfirm={() => write("DELETE", `${path}/teams/${team.id}`)}
        onClose={onClose}
      >
        {t("deleteHint", { name: team.name })}
      </Confirm>
    );
  }
  return (
    <Dialog title={team?.name ?? t("add")} onClose={onClose}>
      {team && <EditableCrest team={team} size={64} />}
      <Form submit={t("save")} onSubmit={save}>
        <NameInput
          name="name"
          label={t("name")}
          value={draft.name}
          onChange={({ target }) => edit({ name: target.value })}
        />
        <NameInput
          name="coach"
          label={t("coachField")}
          required={false}
          value={draft.coach}
          onChange={({ target }) => edit({ coach: target.value })}
        />
        {!doubt && (
          <NameSuggestions typed={draft.coach.trim()} onChoose={(coach) => edit({ coach })} />
        )}
        <TextArea
          name="players"
          label={t("addPlayers")}
          hint={t("addPlayersHint")}
          value={draft.players}
          onChange={({ target }) => edit({ players: target.value })}
        />
        {doubt ? (
          <NameSuggestions asks typed={doubt} onChoose={settle} />
        ) : (
          <NameSuggestions
            typed={draft.players.split(separator).at(-1)?.trim() ?? ""}
            onChoose={(name) =>
              edit({ players: [...namesIn(draft.players).slice(0, -1), name, ""].join("\n") })
            }
          />
        )}
        {signedElsewhere.length > 0 && (
          <Notice tone="warning">
            {t("signedElsewhere", { names: signedElsewhere.join(" · ") })}
          </Notice>
        )}
      </Form>
      {team && (
        <Button variant="quiet" icon={Trash2} onClick={() => setDeleting(true)}>
          {t("delete")}
        </Button>
      )}
    </Dialog>
  );
}
