import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { roleName } from "../../../../services/games/werewolf/roles/index.ts";
import { tally } from "../../../../services/games/werewolf/rules/day/ballots.ts";
import { namedBy } from "../../../../services/games/werewolf/rules/skills/uses.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import { voteName } from "../../../../services/games/werewolf/words/names.ts";
import { findingName } from "../../../../services/games/werewolf/words/night.ts";
import { dayOrNightName } from "../../../../services/games/werewolf/words/stages.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { toneAt } from "../table/seat-display.ts";
import styles from "./panels.module.css";
import { ActLabel } from "./seat-notes.tsx";

function Chips({ seats, state }: { seats: readonly Seat[]; state: State }): ReactNode {
  return seats.map((seat) => (
    <b key={seat} className={styles.chip} data-tone={toneAt(state, seat)}>
      {seat}
    </b>
  ));
}

const nightsShown = 2;

/** The latest nights, act by act. A spectator's state has none. */
export function NightActs({ state }: { state: State }): ReactNode {
  const say = useWording();
  const rounds = [...new Set(state.acts.map(({ round }) => round))].slice(-nightsShown);
  return rounds.map((round) => (
    <section key={round} className={styles.panel} data-night="">
      <h2>{say(dayOrNightName(round, "night"))}</h2>
      <div>
        {state.acts.map((act, index) => {
          if (act.round !== round) return null;
          const found = findingName(act);
          return (
            <ActLabel key={index} act={act} state={state}>
              {act.card ? (
                ` ${say(roleName(act.card))}`
              ) : (
                <Chips seats={namedBy(act)} state={state} />
              )}
              {found && <small>{say(found)}</small>}
            </ActLabel>
          );
        })}
      </div>
    </section>
  ));
}

/** Today's latest vote: each seat that was named, its votes, and who cast them. */
export function Ballots({ state }: { state: State }): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const vote = state.votes.findLast(({ round }) => round === state.round);
  if (!vote) return null;
  const poll = say(voteName(vote.poll, vote.runoff));
  const abstained = vote.ballots.filter(({ target }) => target === null).map(({ voter }) => voter);
  return (
    <section className={styles.panel}>
      <h2>{vote.voided ? t("broadcast.void", { poll }) : poll}</h2>
      <div>
        {tally(vote.ballots, vote.extra).map(({ seat, votes, voters }) => (
          <span key={seat}>
            {t("table.seat", { seat })}
            <em>{t("table.votes", { votes })}</em>
            <Chips seats={voters} state={state} />
          </span>
        ))}
        {abstained.length > 0 && (
          <span>
            {t("broadcast.abstained")}
            <Chips seats={abstained} state={state} />
          </span>
        )}
      </div>
    </section>
  );
}
