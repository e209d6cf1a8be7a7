import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Identity } from "../../../../services/games/sanguosha/rules/options.ts";
import type {
  SanguoshaSeat,
  SanguoshaStatistics,
} from "../../../../services/games/sanguosha/statistics/replies.ts";
import { identityNames } from "../../../../services/games/sanguosha/words/identities.ts";
import { generalName } from "../../../../services/games/sanguosha/words/names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { CombatCards } from "./combat.tsx";
import { GeneralCards, GeneralCombatCard } from "./generals.tsx";
import { IdentitiesCard, SizeCards } from "./wins.tsx";

export function PlayerCards({ statistics }: { statistics: SanguoshaStatistics }): ReactNode {
  return (
    <>
      <IdentitiesCard statistics={statistics} />
      <GeneralCards statistics={statistics} own />
    </>
  );
}

export function MoreCards({ statistics }: { statistics: SanguoshaStatistics }): ReactNode {
  return (
    <>
      <SizeCards statistics={statistics} own />
      <CombatCards statistics={statistics} />
      <GeneralCombatCard statistics={statistics} own />
    </>
  );
}

export function SeatSummary({ own }: { own: SanguoshaSeat }): ReactNode {
  const t = useTranslations("statistics.part");
  const say = useWording();
  const { role, general, damageDealt, kills, survived } = own;
  return dotted(
    say(identityNames[role as Identity]),
    general && say(generalName(general)),
    damageDealt !== null && t("damage", { damage: damageDealt }),
    kills && t("kills", { kills }),
    survived !== null && t(survived ? "survived" : "died"),
  );
}
