import { Star } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { leaders } from "../../../../../services/games/werewolf/rules/day/ballots.ts";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import type { Ballot, State } from "../../../../../services/games/werewolf/rules/state.ts";
import { dayOrNightName } from "../../../../../services/games/werewolf/words/stages.ts";
import { StepLink } from "../../../../features/replay/timeline/step-link.tsx";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { SeatChip, SeatLabel } from "../seat-label.tsx";
import { factIn } from "../timeline/frames.ts";
import styles from "./grid.module.css";
import type { PanelProps } from "./panel.ts";

function Cast({ ballot, state }: { ballot: Ballot | undefined; state: State }): ReactNode {
  const t = useTranslations("replay");
  if (!ballot) return null;
  if (ballot.target === null) return <small>{t("grid.abstains")}</small>;
  return (
    <span className={styles.ballot}>
      <SeatChip seat={ballot.target} state={state} />
      {ballot.weight > 1 && <Star role="img" aria-label={t("grid.sheriff")} />}
    </span>
  );
}

/** A row for each voter and a column for each vote. An empty cell had no ballot to cast. */
export function BallotGrid({ cursor, names }: PanelProps): ReactNode {
  const t = useTranslations("replay.grid");
  const say = useWording();
  const { state } = cursor.frame;
  const votes = cursor.known.flatMap((frame) => {
    const vote = factIn(frame, "voted")?.vote;
    return vote ? [{ ...vote, index: frame.index, round: frame.round }] : [];
  });
  if (votes.length === 0) return <p className={styles.empty}>{t("none")}</p>;

  return (
    <table className={styles.grid}>
      <thead>
        <tr>
          <th scope="col">{t("voter")}</th>
          {votes.map(({ index, round, poll, runoff }) => (
            <th key={index} scope="col">
              <StepLink cursor={cursor} index={index}>
                {say(dayOrNightName(round, "day"))}{" "}
                <small>{t(runoff ? `${poll}Runoff` : poll)}</small>
              </StepLink>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {allSeats(state).map((seat) => (
          <tr key={seat}>
            <th scope="row">
              <SeatLabel seat={seat} state={state} name={names[seat]} />
            </th>
            {votes.map(({ index, ballots }) => (
              <td key={index} data-current={index === cursor.frame.index ? "" : undefined}>
                <Cast ballot={ballots.find(({ voter }) => voter === seat)} state={state} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("most")}</th>
          {votes.map(({ index, ballots, extra }) => (
            <td key={index}>{leaders(ballots, extra).join(" = ") || "–"}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
