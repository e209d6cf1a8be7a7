import { Globe, Printer } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Standings } from "../../../../services/league/standings/replies.ts";
import { isPublished } from "../../../shared/address/host.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { useClub } from "../../../shared/api/use-club.ts";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { ExportButton, type ExportPaths } from "../../club/export/export-button.tsx";
import { PublishDialog } from "./published/publish-dialog.tsx";
import styles from "./standings.module.css";

export function PrintButton(): ReactNode {
  const t = useTranslations("seasons.standings");
  return <IconButton variant="plain" icon={Printer} label={t("print")} onClick={() => print()} />;
}

function tablesOf({ season, stage, group, teams }: Standings): ExportPaths {
  const path = `/seasons/${season.id}/standings/table`;
  const players = withQuery(path, { stage: stage?.id, group: group?.id });
  return {
    players,
    teams: teams.length > 0 ? withQuery(players, { of: "teams" }) : undefined,
    matches: withQuery("/tables/matches", { season: season.id }),
    figures: withQuery("/tables/players", { game: season.game, season: season.id }),
  };
}

/** The ways in which a table leaves the page, besides being shared. */
export function StandingsActions({ standings }: { standings: Standings }): ReactNode {
  const t = useTranslations("seasons.publish");
  const isOwner = useClub().data?.role === "owner";
  const [publishing, setPublishing] = useState(false);
  return (
    <div className={styles.actions}>
      {isOwner && (
        <Button icon={Globe} onClick={() => setPublishing(true)}>
          {t("publish")}
        </Button>
      )}
      {!isPublished && <ExportButton tables={tablesOf(standings)} />}
      <PrintButton />
      {publishing && <PublishDialog onClose={() => setPublishing(false)} />}
    </div>
  );
}
