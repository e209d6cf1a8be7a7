import { ArrowLeft, Bird } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { tally } from "../../../../services/games/werewolf/rules/day/ballots.ts";
import type { State, Vote } from "../../../../services/games/werewolf/rules/state.ts";
import { narrateBallots } from "../../../../services/games/werewolf/words/ballots.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { SeatChip } from "./seat-label.tsx";
import styles from "./tally.module.css";

/** 票型: a row for each seat that was named, with those who named it. */
export function Tally({ vote, state }: { vote: Vote; state: State }): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const abstained = vote.ballots.filter(({ target }) => target === null).map(({ voter }) => voter);
  const chips = (seats: readonly Seat[], isCursed = false): ReactNode => (
    <span className={styles.voters}>
      {seats.map((seat) => (
        <SeatChip key={seat} seat={seat} state={state} />
      ))}
      {isCursed && <Bird />}
    </span>
  );
  return (
    <div role="img" aria-label={say(narrateBallots(vote))} className={styles.tally}>
      {tally(vote.ballots, vote.extra).map(({ seat, votes, voters }) => (
        <div key={seat}>
          <b>{t("table.seat", { seat })}</b>
          <span className={styles.votes}>{t("table.votes", { votes })}</span>
          <ArrowLeft />
          {chips(voters, vote.extra?.includes(seat))}
        </div>
      ))}
      {abstained.length > 0 && (
        <div>
          <span className={styles.abstained}>{t("replay.abstained")}</span>
          {chips(abstained)}
        </div>
      )}
    </div>
  );
}
