import { Star } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { leaders } from "../../../../../services/games/werewolf/rules/day/ballots.ts";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import { narrateDebate } from "../../../../../services/games/werewolf/words/day.ts";
import { dayOrNightName } from "../../../../../services/games/werewolf/words/stages.ts";
import { StepLink } from "../../../../features/replay/timeline/step-link.tsx";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { SeatChip, SeatLabel } from "../seat-label.tsx";
import { factIn } from "../timeline/frames.ts";
import { type VoteColumn, voteColumnsIn } from "../timeline/vote-columns.ts";
import styles from "./grid.module.css";
import type { PanelProps } from "./panel.ts";

function Cast({ vote, seat, state }: { vote: VoteColumn; seat: Seat; state: State }): ReactNode {
  const t = useTranslations("replay");
  const ballot = vote.ballots.find(({ voter }) => voter === seat);
  if (!ballot) return vote.barred.includes(seat) && <small>{t("grid.barred")}</small>;
  if (ballot.target === null) return <small>{t("grid.abstains")}</small>;
  return (
    <span className={styles.ballot}>
      <SeatChip seat={ballot.target} state={state} />
      {ballot.weight > 1 && <Star role="img" aria-label={t("grid.sheriff")} />}
    </span>
  );
}

/** A row for each voter and a column for each vote. An empty cell had no ballot to cast. */
function Grid({ cursor, names }: PanelProps): ReactNode {
  const t = useTranslations("replay.grid");
  const say = useWording();
  const { state } = cursor.frame;
  const votes = voteColumnsIn(cursor.known);
  if (votes.length === 0) return <p className={styles.empty}>{t("none")}</p>;

  return (
    <table className={styles.grid}>
      <thead>
        <tr>
          <th scope="col">{t("voter")}</th>
          {votes.map(({ index, round, poll, runoff, voided }) => (
            <th key={index} scope="col">
              <StepLink cursor={cursor} index={index}>
                {say(dayOrNightName(round, "day"))}{" "}
                <small>{t(voided ? "voided" : runoff ? `${poll}Runoff` : poll)}</small>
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
            {votes.map((vote) => (
              <td
                key={vote.index}
                data-current={vote.index === cursor.frame.index ? "" : undefined}
                data-voided={vote.voided}
              >
                <Cast vote={vote} seat={seat} state={state} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("most")}</th>
          {votes.map(({ index, ballots, extra, voided, movedTo }) => (
            <td key={index} data-voided={voided}>
              {leaders(ballots, extra).join(" = ") || "–"}{" "}
              {movedTo !== undefined && <small>{t("moved", { seat: movedTo })}</small>}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

/** A debate's vote is secret, so it has its result and no column. */
export function BallotGrid(props: PanelProps): ReactNode {
  const say = useWording();
  const { cursor } = props;
  return (
    <>
      <Grid {...props} />
      {cursor.known.map((frame) => {
        const debate = factIn(frame, "debated");
        if (!debate) return null;
        return (
          <StepLink key={frame.index} cursor={cursor} index={frame.index} className={styles.debate}>
            <small>{say(dayOrNightName(frame.round, "day"))}</small> {say(narrateDebate(debate))}
          </StepLink>
        );
      })}
    </>
  );
}
