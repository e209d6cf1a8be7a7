import { Globe, Printer } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Standings } from "../../../../services/league/standings/replies.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useClub } from "../../../shared/api/use-club.ts";
import { ShareLink } from "../../../shared/share/share-link.tsx";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { ExportButton, type ExportPaths } from "../../club/export/export-button.tsx";
import { useSeason, write } from "../seasons/season.ts";
import { StandingsShare } from "./share.tsx";
import styles from "./standings.module.css";

export function PrintButton(): ReactNode {
  const t = useTranslations("seasons.standings");
  return <IconButton variant="plain" icon={Printer} label={t("print")} onClick={() => print()} />;
}

function PublishDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("seasons.publish");
  const path = `${useSeason().path}/link`;
  const reply = useApi<{ path: string | null }>(path);
  const isOut = Boolean(reply.data?.path);
  const turn = useAction(() => write(isOut ? "DELETE" : "POST", path));
  const action = reply.data && (
    <Button variant={isOut ? "danger" : "primary"} busy={turn.busy} onClick={() => turn.run()}>
      {t(isOut ? "revoke" : "make")}
    </Button>
  );
  return (
    <Dialog title={t("title")} onClose={onClose} actions={action}>
      <Await reply={reply}>
        {(link) =>
          link.path ? <ShareLink path={link.path} note={t("hint")} /> : <p>{t("hint")}</p>
        }
      </Await>
      <ErrorNotice error={turn.error} />
    </Dialog>
  );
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

/** The ways in which a table leaves the page. */
export function StandingsActions({ standings }: { standings: Standings }): ReactNode {
  const t = useTranslations("seasons.publish");
  const isOwner = useClub().data?.role === "owner";
  const [publishing, setPublishing] = useState(false);
  return (
    <div className={styles.actions}>
      <StandingsShare standings={standings} />
      {isOwner && (
        <Button icon={Globe} onClick={() => setPublishing(true)}>
          {t("publish")}
        </Button>
      )}
      <ExportButton tables={tablesOf(standings)} />
      <PrintButton />
      {publishing && <PublishDialog onClose={() => setPublishing(false)} />}
    </div>
  );
}
