import { PencilLine, Plus, UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { NamedRef } from "../../../../services/league/reply-schemas.ts";
import type { Signing, Team } from "../../../../services/league/seasons/replies.ts";
import { Button, ButtonLink, IconButton } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { useSeason } from "../seasons/season.ts";
import styles from "../seasons/seasons.module.css";
import { TeamDialog } from "./team-dialog.tsx";
import { TransferDialog, useSigningName } from "./transfer-dialog.tsx";

export function TeamsTab(): ReactNode {
  const t = useTranslations("seasons.teams");
  const signingName = useSigningName();
  const { season, club, mayRun } = useSeason();
  const [edited, setEdited] = useState<{ team?: Team } | null>(null);
  const [moved, setMoved] = useState<NamedRef | null>(null);
  const transfers = season.signings.filter(({ since }) => since !== null).reverse();
  const add = mayRun && (
    <Button variant="primary" icon={Plus} onClick={() => setEdited({})}>
      {t("add")}
    </Button>
  );

  function chip(player: NamedRef): ReactNode {
    if (mayRun) return <Button onClick={() => setMoved(player)}>{player.name}</Button>;
    return (
      <ButtonLink href={`/c/${club}/players/${player.id}?game=${season.game}`}>
        {player.name}
      </ButtonLink>
    );
  }

  const card = (team: Team): ReactNode => (
    <Card
      key={team.id}
      title={team.name}
      subtitle={team.coach && t("coach", { name: team.coach.name })}
      actions={
        mayRun && (
          <IconButton
            icon={PencilLine}
            label={t("edit", { name: team.name })}
            onClick={() => setEdited({ team })}
          />
        )
      }
    >
      {team.players.length === 0 && <p className={styles.hint}>{t("noPlayers")}</p>}
      <ul className={styles.chips}>
        {team.players.map((player) => (
          <li key={player.id}>{chip(player)}</li>
        ))}
      </ul>
    </Card>
  );

  const transfer = (signing: Signing): ReactNode => (
    <li key={signing.id} className={styles.row}>
      {chip(signing.player)}
      <span>{signingName(signing)}</span>
    </li>
  );

  return (
    <>
      {season.teams.length === 0 ? (
        <EmptyState icon={UsersRound} title={t("none")} hint={t("noneHint")}>
          {add}
        </EmptyState>
      ) : (
        <>
          {mayRun && (
            <div className={styles.bar}>
              <p className={styles.hint}>{t("hint")}</p>
              {add}
            </div>
          )}
          <div className={styles.cards}>{season.teams.map(card)}</div>
        </>
      )}
      {transfers.length > 0 && (
        <>
          <h2>{t("transfers")}</h2>
          <ul className={styles.list}>{transfers.map(transfer)}</ul>
        </>
      )}
      {edited && <TeamDialog {...edited} onClose={() => setEdited(null)} />}
      {moved && <TransferDialog player={moved} onClose={() => setMoved(null)} />}
    </>
  );
}
