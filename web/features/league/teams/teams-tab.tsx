import { PencilLine, Plus, UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { NamedRef } from "../../../../services/league/reply-schemas.ts";
import type { Signing, Team } from "../../../../services/league/seasons/replies.ts";
import { useTeamStyle } from "../../../shared/people/leaders.tsx";
import { PlayerName, TeamName } from "../../../shared/people/names.tsx";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { useSeason } from "../seasons/season.ts";
import { TeamActions } from "./team-actions.tsx";
import { TeamDialog } from "./team-dialog.tsx";
import styles from "./teams.module.css";
import { TransferDialog, useSigningName } from "./transfer-dialog.tsx";

function Squad({ team }: { team: Team }): ReactNode {
  const t = useTranslations("seasons.teams");
  const words = useTranslations("career.team");
  const { name, coach, players } = team;
  return (
    <section className={styles.squad} style={useTeamStyle()(team)} aria-label={name}>
      <header>
        <h2>
          <TeamName team={team} size={44} />
        </h2>
        <TeamActions team={team} />
      </header>
      {players.length === 0 && <p className={styles.hint}>{t("noPlayers")}</p>}
      <ul className={styles.faces}>
        {players.map((player) => (
          <li key={player.id}>
            <PlayerName player={player} size={48} />
          </li>
        ))}
      </ul>
      {coach && (
        <div className={styles.hint}>
          {words("coach")} <PlayerName player={coach} />
        </div>
      )}
    </section>
  );
}

export function TeamsTab(): ReactNode {
  const t = useTranslations("seasons.teams");
  const signingName = useSigningName();
  const { season, mayRun } = useSeason();
  const [adding, setAdding] = useState(false);
  const [moved, setMoved] = useState<NamedRef | null>(null);
  const transfers = season.signings.filter(({ since }) => since !== null).reverse();
  const isEmpty = season.teams.length === 0;
  const add = mayRun && (
    <Button variant={isEmpty ? "primary" : "plain"} icon={Plus} onClick={() => setAdding(true)}>
      {t("add")}
    </Button>
  );

  const transfer = (signing: Signing): ReactNode => (
    <li key={signing.id} className={styles.transfer}>
      <PlayerName player={signing.player} />
      <small>{signingName(signing)}</small>
      {mayRun && (
        <IconButton
          icon={PencilLine}
          label={t("edit", { name: signing.player.name })}
          onClick={() => setMoved(signing.player)}
        />
      )}
    </li>
  );

  return (
    <>
      {isEmpty ? (
        <EmptyState icon={UsersRound} title={t("none")} hint={t("noneHint")}>
          {add}
        </EmptyState>
      ) : (
        <>
          <div className={styles.squads}>
            {season.teams.map((team) => (
              <Squad key={team.id} team={team} />
            ))}
          </div>
          {add && <div>{add}</div>}
        </>
      )}
      {transfers.length > 0 && (
        <Card title={t("transfers")}>
          <ul className={styles.list}>{transfers.map(transfer)}</ul>
        </Card>
      )}
      {adding && <TeamDialog onClose={() => setAdding(false)} />}
      {moved && <TransferDialog player={moved} onClose={() => setMoved(null)} />}
    </>
  );
}
