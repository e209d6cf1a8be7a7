import { useTranslations } from "next-intl";
import { leagues } from "../../../../services/games/werewolf/leagues.ts";
import type { Regulations } from "../../../../services/league/regulations/replies.ts";
import { useWording } from "../../../shared/i18n/wording.ts";

/** What to call regulations, which need not have begun as a preset. */
export function useLeagueName({ preset }: Regulations): string {
  const t = useTranslations("newMatch");
  const say = useWording();
  const league = leagues.find(({ id }) => id === preset);
  return league ? say(league.name) : t("ownLeague");
}
