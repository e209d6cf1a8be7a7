import { UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SitePlayers } from "../../../services/exchange/site/replies.ts";
import { Link } from "../../shared/address/link.tsx";
import { useApi } from "../../shared/api/use-api.ts";
import { useTeamStyle } from "../../shared/people/leaders.tsx";
import { Face } from "../../shared/people/portrait.tsx";
import { EmptyState } from "../../shared/ui/empty-state.tsx";
import { Await } from "../../shared/ui/failure.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { clubPage, clubPath } from "../site.ts";
import styles from "./pages.module.css";

function Faces({ players }: SitePlayers): ReactNode {
  const t = useTranslations("site");
  const teamStyle = useTeamStyle();
  if (players.length === 0) return <EmptyState icon={UsersRound} title={t("noPlayers")} />;
  return (
    <ul className={styles.players}>
      {players.map(({ player, team }) => (
        <li key={player.id} style={teamStyle(team)}>
          <Link href={`${clubPage}/players/${player.id}`}>
            <Face player={player} size={56} />
            <b>{player.name}</b>
            <small>{team?.name}</small>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function PlayersPage(): ReactNode {
  const t = useTranslations("site.sections");
  const reply = useApi<SitePlayers>(`${clubPath}/players`);
  return (
    <Page title={t("players")}>
      <Await reply={reply}>{({ players }) => <Faces players={players} />}</Await>
    </Page>
  );
}
