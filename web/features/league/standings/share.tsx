import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Standings } from "../../../../services/league/standings/replies.ts";
import { useQuery, withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useClub } from "../../../shared/api/use-club.ts";
import type { Poster, SharedPage } from "../../../shared/share/poster.ts";
import { ShareButton } from "../../../shared/share/share-button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { useSeason } from "../seasons/season.ts";
import { seasonName } from "../words.ts";
import { cell, holderOf, mainFigure } from "./figures.ts";
import { useFootnote, useScopeLine, useShownKind } from "./view.ts";

/** The table in view as a picture and a text. */
export function ShareTable({
  standings,
  ...source
}: SharedPage & { standings: Standings }): ReactNode {
  const t = useTranslations("seasons.standings");
  const kind = useShownKind(standings);
  const scope = useScopeLine(standings);
  const footnote = useFootnote(standings);
  const rows = standings[kind];
  const carried = rows.some((row) => row.carried !== 0) ? (["carried"] as const) : [];
  const figures = ["played", "won", ...carried, mainFigure(standings)] as const;
  const poster = (): Poster => ({
    title: seasonName(standings.season),
    subtitle: dotted(t(kind), scope),
    blocks: [
      {
        kind: "ranking",
        podium: standings.matches > 0,
        heads: figures.map((figure) => {
          return t(`heads.${figure === "played" && kind === "teams" ? "seats" : figure}`);
        }),
        rows: rows.map((row) => ({
          ...holderOf(row, kind),
          rank: row.rank,
          name: row.name,
          note: dotted(
            row.advances && t("advances"),
            !standings.group && row.group?.name,
            row.team?.name,
          ),
          figures: figures.map((figure) => cell(row, figure)),
        })),
      },
    ],
    footnote,
  });
  return <ShareButton poster={poster} {...source} />;
}

/** On the season's own page, with the published link if there is one. */
export function StandingsShare({ standings }: { standings: Standings }): ReactNode {
  const { season, club, path } = useSeason();
  const query = useQuery(["stage", "group", "of"]);
  const link = useApi<{ path: string | null }>(useClub().data?.role ? `${path}/link` : null).data;
  const page = withQuery(link?.path ?? `/c/${club}/seasons/${season.id}`, query);
  return <ShareTable standings={standings} path={page} published={Boolean(link?.path)} />;
}
