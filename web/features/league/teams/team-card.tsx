import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { TeamProfile, TeamResult } from "../../../../services/league/profiles/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import type { Poster } from "../../../shared/share/poster.ts";
import { ShareButton } from "../../../shared/share/share-button.tsx";
import { useCard } from "../../statistics/career/use-card.ts";
import { amount, seasonName } from "../words.ts";

const shown = { players: 3, results: 10 };

/** The team's banner and its best players, as a picture and a text. */
export function TeamCardButton({ profile }: { profile: TeamProfile }): ReactNode {
  const t = useTranslations("career");
  const { club } = useAddress();
  const cardOf = useCard();
  const { team, season, members, results } = profile;

  /** Team-mates at one table may be dealt to both sides. */
  function markOf({ seats }: TeamResult): { mark: string; won: boolean } {
    const won = seats.filter(({ outcome }) => outcome === "won").length;
    if (won > 0 && won < seats.length) return { mark: `${won}/${seats.length}`, won: false };
    return { mark: t(`marks.${seats[0]?.outcome ?? "lost"}`), won: won > 0 };
  }

  const best = members
    .filter(({ played }) => played > 0)
    .slice(0, shown.players)
    .map(({ player, points }) => {
      return { player, name: player.name, note: t("team.scored", { points: amount(points) }) };
    });
  const poster = (): Poster => ({
    title: team.name,
    subtitle: seasonName(season),
    blocks: [],
    card: {
      ...cardOf(profile, "team"),
      team,
      best: { title: t("team.scorers"), items: best },
      form: { title: t("form"), results: results.slice(0, shown.results).map(markOf) },
    },
  });
  return <ShareButton poster={poster} path={`/c/${club}/teams/${team.id}`} label={t("card")} />;
}
