import { useTranslations } from "next-intl";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { Question } from "../../../../services/games/sanguosha/rules/choice.ts";
import { suits } from "../../../../services/games/sanguosha/rules/deck.ts";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";
import {
  describe,
  seatName,
  suitMarks,
  suitNames,
} from "../../../../services/games/sanguosha/words/names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import type { Way } from "./answer-draft.ts";

const demands = ["slash", "duel", "borrowed-weapon", "crescent-blade", "escort", "rouse"] as const;
const settlings = ["harvest", "legacy", "deception", "twin-swords", "unyielding"] as const;
const skills = ["meddle", "redirect", "stone-axe"] as const;
const refusals = ["legacy", "stargaze", "twin-swords", "unyielding", "borrowed-weapon"] as const;

function among<Id extends string>(ids: readonly Id[], id: string): Id | undefined {
  return ids.find((known) => known === id);
}

export interface Words {
  /** To the one who is asked. `way` is the first that is offered. */
  ask(question: Question, way?: Way): string;
  /** To everyone else. */
  status(question: Question, seats: readonly Seat[]): string;
  /** On the button that declines. */
  decline(question: Question): string;
  wayName(way: Way): string;
  who(seat: Seat | null): string;
}

/** The table's questions, as they are put to `own`. */
export function useWords(state: State, own: Seat | null): Words {
  const t = useTranslations("cardPlay");
  const say = useWording();
  const title = (id: string): string => say(describe(id)?.name ?? { zh: "", en: "" });
  const who = (seat: Seat | null): string => {
    if (seat === null) return "";
    return seat === own ? t("you") : say(seatName(state, seat));
  };

  function partsOf(question: Question): Record<string, string | number> {
    const target = "target" in question ? question.target : null;
    return {
      cause: "cause" in question ? title(question.cause) : "",
      wanted: "wanted" in question ? title(question.wanted) : "",
      other: "other" in question ? who(question.other) : "",
      target: who(target),
      count: "count" in question ? question.count : 1 - (state.players[(target ?? 0) - 1]?.hp ?? 0),
    };
  }

  function ask(question: Question, way?: Way): string {
    const parts = partsOf(question);
    switch (question.about) {
      // The offer fills a phone's screen, and the table that would say this is below it.
      case "general": {
        const lord = state.players.find(({ identity }) => identity === "lord");
        if (!lord?.general) return t("ask.lordsGeneral");
        return t("ask.general", { seat: lord.seat, lord: who(lord.seat) });
      }
      case "demand":
        if (question.cause !== "dying") {
          return t(`ask.demand.${among(demands, question.cause) ?? "other"}`, parts);
        }
        return t(question.target === own ? "ask.ownDying" : "ask.dying", parts);
      case "cancel":
        if (question.depth % 2 === 1) return t("ask.cancelled", parts);
        if (question.depth > 0) return t("ask.restored", parts);
        return t(question.other === null ? "ask.cancelDelayed" : "ask.cancel", parts);
      case "skill": {
        const usual = question.other === null ? "alone" : "onOther";
        return t(`ask.skill.${among(skills, question.cause) ?? usual}`, parts);
      }
      case "settle": {
        const end = among(["top", "bottom"], way?.as ?? "");
        return t(`ask.settle.${end ?? among(settlings, question.cause) ?? "other"}`, parts);
      }
      default:
        return t(`ask.${question.about}`, parts);
    }
  }

  return {
    ask,
    who,
    status(question, [seat = null]) {
      if (question.about === "cancel") return ask(question);
      const parts = { ...partsOf(question), who: seat === null ? "" : say(seatName(state, seat)) };
      const isRescue = question.about === "demand" && question.cause === "dying";
      return t(`status.${isRescue ? "dying" : question.about}`, parts);
    },
    decline(question) {
      if (question.about === "play" || question.about === "skill") {
        return t(`decline.${question.about}`);
      }
      const isPlain = question.about === "cancel" || !("cause" in question);
      return t(`decline.${(!isPlain && among(refusals, question.cause)) || "card"}`);
    },
    wayName({ as, via }) {
      const suit = among(suits, as);
      if (suit) return `${suitMarks[suit]} ${say(suitNames[suit])}`;
      const verb = among(["discard", "give", "card", "hand", "top", "bottom"], as);
      return verb ? t(`ways.${verb}`) : title(via ?? as);
    },
  };
}
