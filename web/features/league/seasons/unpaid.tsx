import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { awards } from "../../../../services/league/points/constants.ts";
import type { Season } from "../../../../services/league/seasons/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Notice } from "../../../shared/ui/notice.tsx";
import { useRegulations } from "../regulations/use-regulations.ts";
import { useRuleBook } from "./season.ts";

const mostNamed = 4;

/** In words: what a season's league, or else the club, pays for and its own scheme does not. */
function useUnpaid({ game, scheme, regulations }: Season): string | null {
  const t = useTranslations("seasons");
  const say = useWording();
  const book = useRuleBook(game);
  const club = useRegulations(useAddress().club, game).data?.club;
  const league = book?.presets.find(({ id }) => id === regulations?.preset);
  const usual = (league ?? club ?? book?.presets[0])?.scheme;
  if (!book || !usual) return null;
  const ofAwards = awards.filter((award) => usual.awards[award] && !scheme.awards[award]);
  const rules = book.rules.filter(
    ({ id }) => usual.prices[id]?.points && !scheme.prices[id]?.points,
  );
  const all = [
    ...ofAwards.map((award) => t(`awards.${award}`)),
    ...rules.map(({ name }) => t("unpaid.rule", { name: say(name) })),
  ];
  if (all.length === 0) return null;
  const names = all.slice(0, mostNamed).join(t("unpaid.comma"));
  return all.length > mostNamed ? t("unpaid.more", { names, count: all.length }) : names;
}

/** For a new season that is about to take this one's scheme. */
export function UnpaidNotice({ season }: { season: Season }): ReactNode {
  const t = useTranslations("seasons.unpaid");
  const names = useUnpaid(season);
  return names && <Notice tone="warning">{t("copied", { names })}</Notice>;
}

/** For a match that is about to be played in an imported season, whose scheme nobody has chosen. */
export function UnpricedNotice({ season }: { season: Season }): ReactNode {
  const t = useTranslations("seasons.unpaid");
  const { club } = useAddress();
  const names = useUnpaid(season);
  if (!names) return null;
  return (
    <Notice tone="warning">
      <p>
        {t("unpriced", { names })}{" "}
        <Link href={`/c/${club}/seasons/${season.id}?tab=scheme`}>{t("toScheme")}</Link>
      </p>
    </Notice>
  );
}
