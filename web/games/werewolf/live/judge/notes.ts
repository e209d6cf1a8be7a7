import { useTranslations } from "next-intl";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import { touchSign } from "../../../../../services/games/werewolf/words/signs.ts";
import { useRoom } from "../../../../features/room/session.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { callAt } from "../lines.ts";
import { useSecretWords } from "../questions/secrets.ts";
import { useLiveMatch } from "../use-live-match.ts";

/** What the seats that are awake are being told, and what they are not. */
export function useJudgeNotes(): string[] {
  const t = useTranslations("live.judge");
  const say = useWording();
  const { room } = useRoom();
  const { turn, own } = useLiveMatch();
  const { signsFor } = useSecretWords();
  const call = callAt(turn?.scene, own.state);
  const touch = room.together && call && touchSign(own.state, call);
  // At these calls each seat is told something of its own.
  const apart = call?.company !== undefined;
  const signs = allSeats(own.state).flatMap((seat) => {
    return signsFor(seat).map((words) => (apart ? t("told", { seat, words }) : words));
  });
  const untold = (turn?.answers ?? []).flatMap(({ facts }) => {
    return facts.flatMap((fact) => {
      if (fact.type === "acted") return fact.overruled ? t("overruled") : [];
      return fact.type === "passed" && fact.attempt
        ? t("attempt", { seat: fact.attempt.target })
        : [];
    });
  });
  return [...new Set([...(touch ? [say(touch)] : []), ...signs, ...untold])];
}
