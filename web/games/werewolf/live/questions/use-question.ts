import { useTranslations } from "next-intl";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { isNight } from "../../../../../services/games/werewolf/rules/stage.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { useLiveMatch } from "../use-live-match.ts";
import { dayQuestion } from "./day-question.ts";
import { nightQuestion } from "./night-question.ts";
import type { Asking, SeatQuestion } from "./question.ts";

export function useAsking(): Asking {
  return { t: useTranslations("live.ask"), say: useWording(), state: useLiveMatch().common.state };
}

/** The one thing that the table is waiting to hear from a seat. */
export function useQuestionOf(): (seat: Seat) => SeatQuestion | null {
  const asking = useAsking();
  const { promptsOf } = useLiveMatch();
  return (seat) => {
    if (isNight(asking.state)) return nightQuestion(asking, promptsOf(seat));
    return dayQuestion(asking, promptsOf(seat), seat);
  };
}
