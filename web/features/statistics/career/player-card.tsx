import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Career } from "../../../../services/league/profiles/replies.ts";
import { pageGame } from "../../../games/index.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import type { Poster } from "../../../shared/share/poster.ts";
import { ShareButton } from "../../../shared/share/share-button.tsx";
import { seasonName } from "../../league/words.ts";
import { useCard } from "./use-card.ts";

/** The banner as a picture and a text. Its link never holds the player's key. */
export function PlayerCardButton({ career }: { career: Career }): ReactNode {
  const t = useTranslations("career");
  const { club } = useAddress();
  const say = useWording();
  const cardOf = useCard();
  const { player, team, season, seasons, form, roles } = career;
  if (player.erased || (form.length === 0 && !team)) return null;

  async function poster(): Promise<Poster> {
    const game = pageGame(career.game);
    const names = await game.names.load();
    const best = roles.map(({ role, won, played }) => ({
      name: say(names.roleName(role)),
      note: t("record", { won, played }),
      emblem: names.emblemOf(role),
    }));
    const results = form.map(({ outcome }) => {
      return { mark: t(`marks.${outcome}`), won: outcome === "won" };
    });
    return {
      title: player.name,
      subtitle: season ? seasonName(season) : say(game.name),
      blocks: [],
      card: {
        ...cardOf(career, "player"),
        player,
        team,
        best: { title: t("roles"), items: best },
        form: { title: t("form"), results },
      },
    };
  }

  const span = !season && seasons.length > 0 ? "all" : null;
  const query = {
    game: career.game,
    season: season?.id === seasons[0]?.id ? null : season?.id,
    span,
  };
  const path = withQuery(`/c/${club}/players/${player.id}`, query);
  return <ShareButton poster={poster} path={path} label={t("card")} />;
}
