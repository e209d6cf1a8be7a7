import { useTranslations } from "next-intl";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { News } from "../../../../../services/games/werewolf/roles/call.ts";
import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import type { Act } from "../../../../../services/games/werewolf/rules/state.ts";
import { packName } from "../../../../../services/games/werewolf/words/night.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { type LiveMatch, useLiveMatch } from "../use-live-match.ts";

/** The seat's use of a skill that is held until its call ends. */
export function heldAct({ turn }: LiveMatch, seat: Seat): Act | undefined {
  const facts = turn?.answers.find((answer) => answer.seat === seat)?.facts;
  return facts?.find((fact) => fact.type === "acted")?.act;
}

interface SecretWords {
  ofAct(act: Act): string;
  ofNews(news: News): string;
  /** What the judge would sign to this seat, now that its eyes are open. */
  signsFor(seat: Seat): string[];
}

export function useSecretWords(): SecretWords {
  const t = useTranslations("live.ask");
  const say = useWording();
  const live = useLiveMatch();

  function ofAct({ skill, target: seat, finding, role }: Act): string {
    if (role) return t("found.card", { seat, role: say(roleName(role)) });
    return finding ? t(`found.${finding}`, { seat }) : t(`act.${skill}`, { seat });
  }

  function ofNews(news: News): string {
    switch (news.about) {
      case "shot":
        return t(news.ready ? "mayShoot" : "mayNotShoot");
      case "knife":
        return news.seat === null ? t("nobodyKnifed") : t("knifed", { seat: news.seat });
      case "blocked":
        return t("blocked");
      case "pack":
        return t("pack", { seats: say(packName(news.holdings)) });
      case "grave":
        return t(`found.${news.finding}`, { seat: news.seat });
    }
  }

  function signsFor(seat: Seat): string[] {
    const shown = live.own.state.news.filter((told) => told.seat === seat);
    const signs = shown.map(({ news }) => ofNews(news));
    const act = heldAct(live, seat);
    return act?.finding ? [...signs, ofAct(act)] : signs;
  }

  return { ofAct, ofNews, signsFor };
}
