import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { dayLimits } from "../../../../../services/league/limits.ts";
import type { LineUp, MatchDay } from "../../../../../services/league/match-days/replies.ts";
import { PlayerName } from "../../../../shared/people/names.tsx";
import { Tag } from "../../../../shared/ui/tag.tsx";
import { dateOfPlay } from "../../../judge/new-match/draft.ts";
import { teamAt, useShownDay } from "../day.ts";
import dayStyles from "../match-day.module.css";
import { TeamCard } from "../team-card.tsx";
import styles from "./line-ups.module.css";

/** Of the teams that are expected, and on a past day only of those that named anyone. */
export function shownLineUps({ lineUps, players, playedOn }: MatchDay): LineUp[] {
  return lineUps.filter(({ team, named }) => {
    const isExpected = players.some((player) => player.team === team);
    return named.length > 0 || (isExpected && playedOn >= dateOfPlay());
  });
}

/** An evening usually has three games. There is always a column for one more. */
function gamesOf({ sittings }: MatchDay, { named }: LineUp): number[] {
  const last = Math.max(2, sittings.length, ...named.map(({ sitting }) => sitting));
  return Array.from({ length: Math.min(last + 1, dayLimits.sittings) }, (_, index) => index + 1);
}

function TeamLineUp({ lineUp }: { lineUp: LineUp }): ReactNode {
  const t = useTranslations("matchDay");
  const { day, tap } = useShownDay();
  const { team, mayName, named } = lineUp;
  const roster = day.players.filter((player) => player.team === team);
  const everyone = [...roster, ...named.map(({ player }) => player)];
  const players = [...new Map(everyone.map((player) => [player.id, player])).values()];
  const games = gamesOf(day, lineUp);
  const isSent = (game: number): boolean =>
    day.sittings.some(({ number, sent }) => sent && number === game);

  return (
    <TeamCard team={teamAt(day, team)}>
      <div className={styles.scroll}>
        <table className={styles.grid}>
          <thead>
            <tr>
              <td />
              {games.map((number) => (
                <th key={number} scope="col">
                  {t("sitting", { number })}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {players.map((player) => {
              const hasLeft = !roster.some(({ id }) => id === player.id);
              return (
                <tr key={player.id}>
                  <th scope="row">
                    <PlayerName player={player} size={30} />
                    {hasLeft && <Tag tone="warning">{t("lineUps.left")}</Tag>}
                  </th>
                  {games.map((sitting) => {
                    const isNamed = named.some(
                      (each) => each.sitting === sitting && each.player.id === player.id,
                    );
                    return (
                      <td key={sitting}>
                        <button
                          type="button"
                          aria-label={t("lineUps.cell", { name: player.name, number: sitting })}
                          aria-pressed={isNamed}
                          disabled={!mayName || isSent(sitting) || (hasLeft && !isNamed)}
                          onClick={() => tap({ team, sitting, player: player.id, named: !isNamed })}
                        >
                          {isNamed && <Check />}
                        </button>
                      </td>
                    );
                  })}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </TeamCard>
  );
}

/** Who plays which game, for each team that the reader may see. */
export function LineUps(): ReactNode {
  const t = useTranslations("matchDay.lineUps");
  const lineUps = shownLineUps(useShownDay().day);
  return (
    <>
      <p className={dayStyles.soft}>
        {t(lineUps.some(({ mayName }) => mayName) ? "hint" : "ownHint")}
      </p>
      <div className={dayStyles.cards}>
        {lineUps.map((lineUp) => (
          <TeamLineUp key={lineUp.team} lineUp={lineUp} />
        ))}
      </div>
    </>
  );
}
