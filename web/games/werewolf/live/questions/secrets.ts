import type { Seat } from "../../../../../services/engine/contract.ts";
import type { News } from "../../../../../services/games/werewolf/roles/call.ts";
import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import { findCall } from "../../../../../services/games/werewolf/rules/night/calls.ts";
import { namedBy } from "../../../../../services/games/werewolf/rules/skills/uses.ts";
import { callId } from "../../../../../services/games/werewolf/rules/stage.ts";
import type { Act } from "../../../../../services/games/werewolf/rules/state.ts";
import {
  cardList,
  findingName,
  packName,
} from "../../../../../services/games/werewolf/words/night.ts";
import { type LiveMatch, useLiveMatch } from "../use-live-match.ts";
import { deedName } from "./night-question.ts";
import { useAsking } from "./use-question.ts";

/** The seat's use of a skill that is held until its call ends. */
export function heldAct({ turn }: LiveMatch, seat: Seat): Act | undefined {
  const facts = turn?.answers.find((answer) => answer.seat === seat)?.facts;
  return facts?.find((fact) => fact.type === "acted")?.act;
}

/** The same, if it has been answered. */
export function heldFinding(live: LiveMatch, seat: Seat): Act | undefined {
  const act = heldAct(live, seat);
  return act && findingName(act) ? act : undefined;
}

/** A seat that loses its role at a call does not see that call end, and keeps its news. */
function newsNow({ turn, own: { state } }: LiveMatch, seat: Seat): News[] {
  const { stage, news } = state;
  const isNow =
    stage.name === "call" && turn?.scene?.type === "call" && callId(stage) === callId(turn.scene);
  return isNow ? news.flatMap((told) => (told.seat === seat ? [told.news] : [])) : [];
}

interface SecretWords {
  ofAct(act: Act): string;
  ofNews(news: News): string;
  /** What the judge would sign to this seat, now that its eyes are open. */
  signsFor(seat: Seat): string[];
}

export function useSecretWords(): SecretWords {
  const asking = useAsking();
  const { t, say, state } = asking;
  const live = useLiveMatch();

  function ofAct(act: Act): string {
    const { skill, target: seat, finding, role, card } = act;
    if (role) return t("found.card", { seat, role: say(roleName(role)) });
    if (finding) return t(`found.${finding}`, { seat });
    const answer = findingName(act);
    if (answer) return t("found.answer", { seat, answer: say(answer) });
    return deedName(asking, { type: "act", skill, targets: namedBy(act), card });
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
      case "spare":
        return t("spare", { cards: say(cardList(news.cards)) });
      case "dying":
        return t(news.dying ? "dying" : "notDying");
      case "company": {
        const others = packName(news.seats.map((seat) => ({ seat, role: news.role })));
        return say(findCall(state, callId(news))?.describeCompany?.(others) ?? others);
      }
    }
  }

  function signsFor(seat: Seat): string[] {
    const signs = newsNow(live, seat).map(ofNews);
    const act = heldFinding(live, seat);
    return act ? [...signs, ofAct(act)] : signs;
  }

  return { ofAct, ofNews, signsFor };
}
