import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { NamedRef } from "../../../../services/league/reply-schemas.ts";
import type { Signing } from "../../../../services/league/seasons/replies.ts";
import type { Breakdown } from "../../../../services/league/standings/replies.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { type FieldReader, Form, Input } from "../../../shared/forms/form.tsx";
import { useDay } from "../../../shared/i18n/day.ts";
import { IconButton } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Options, SelectField } from "../../../shared/ui/field.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { dateOfPlay } from "../../judge/new-match/draft.ts";
import { useSeason, write } from "../seasons/season.ts";
import styles from "../seasons/seasons.module.css";

/** Today, or the day after the player's last match: so that no points move with the player. */
function firstFreeDay({ appearances: [last] }: Breakdown): string {
  if (!last || last.match.day < dateOfPlay()) return dateOfPlay();
  return new Date(Date.parse(last.match.day) + 86_400_000).toISOString().slice(0, 10);
}

/** Such as "To Red from 6 March 2026". */
export function useSigningName(): (signing: Signing) => string {
  const t = useTranslations("seasons.teams");
  const day = useDay();
  const { teams } = useSeason().season;
  return ({ teamId, since }) => {
    const from = since ? day(since) : t("theStart");
    const team = teams.find(({ id }) => id === teamId);
    return team ? t("joined", { team: team.name, from }) : t("left", { from });
  };
}

interface Props {
  player: NamedRef;
  onClose: () => void;
}

export function TransferDialog({ player, onClose }: Props): ReactNode {
  const t = useTranslations("seasons.teams");
  const signingName = useSigningName();
  const { season, path } = useSeason();
  const breakdown = useApi<Breakdown>(`${path}/standings/players/${player.id}`);
  const history = season.signings.filter((signing) => signing.player.id === player.id);
  const another = season.teams.find(({ id }) => id !== history.at(-1)?.teamId);
  const remove = useAction((id: string) => write("DELETE", `${path}/signings/${id}`));

  async function transfer(typed: FieldReader): Promise<void> {
    const signing = { playerId: player.id, teamId: typed("teamId") || null, since: typed("since") };
    await write("POST", `${path}/signings`, signing);
    onClose();
  }

  return (
    <Dialog title={player.name} onClose={onClose}>
      <ul className={styles.list} hidden={history.length === 0}>
        {history.map((signing) => (
          <li key={signing.id} className={styles.row}>
            <span>{signingName(signing)}</span>
            <IconButton
              icon={Trash2}
              label={t("removeSigning")}
              disabled={remove.busy}
              onClick={() => remove.run(signing.id)}
            />
          </li>
        ))}
      </ul>
      <ErrorNotice error={remove.error} />
      <Await reply={breakdown}>
        {(played) => (
          <Form submit={t("transfer")} onSubmit={transfer}>
            <SelectField name="teamId" label={t("newTeam")} defaultValue={another?.id}>
              <Options of={season.teams} none={t("noTeam")} />
            </SelectField>
            <Input
              key={firstFreeDay(played)}
              name="since"
              type="date"
              label={t("since")}
              hint={t("sinceHint")}
              defaultValue={firstFreeDay(played)}
            />
          </Form>
        )}
      </Await>
    </Dialog>
  );
}
