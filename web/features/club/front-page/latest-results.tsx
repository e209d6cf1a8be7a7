import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { LatestResult } from "../../../../services/league/front-page/replies.ts";
import { pageGame } from "../../../games/index.ts";
import { useCurrentGame, WithGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { Emblem } from "../../../shared/art/emblem.tsx";
import { useDay } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { PlayerName } from "../../../shared/people/names.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Seal } from "../../../shared/ui/honours.tsx";
import { useAllLazy } from "../../../shared/ui/lazy.ts";
import { Loading } from "../../../shared/ui/loading.tsx";
import { LeftOutTag } from "../../league/seasons/left-out-tag.tsx";
import { signed } from "../../league/words.ts";
import { SeatFaces } from "../match-list/seat-faces.tsx";
import { isUnspoiled } from "../match-list/spoilers.ts";
import styles from "./latest-results.module.css";
import { Section } from "./section.tsx";

/** The MVP, or until there is one, the winners. */
function Honoured({ result: { mvp, table, bots, leftOut } }: { result: LatestResult }): ReactNode {
  const say = useWording();
  const { roleName, emblemOf } = useCurrentGame();
  const { player, role } = table.find(({ seat }) => seat === mvp?.seat) ?? {};
  if (!mvp || !player) return <SeatFaces seats={table.filter(({ won }) => won)} bots={bots} />;
  return (
    <div className={styles.mvp}>
      <PlayerName player={player} size={36} />
      <Seal>MVP</Seal>
      <small>
        {role && <Emblem emblem={emblemOf(role)} />} {role && say(roleName(role))}
      </small>
      {leftOut ? <LeftOutTag reason={leftOut} /> : <b>{signed(mvp.points)}</b>}
    </div>
  );
}

function Result({ result }: { result: LatestResult }): ReactNode {
  const t = useTranslations("matches");
  const say = useWording();
  const day = useDay();
  const { victories, sideTone, boardName } = useCurrentGame();
  const address = `/c/${useAddress().club}/matches/${result.id}`;
  const winner = isUnspoiled() ? null : result.winner;
  const victory = winner && victories[winner];
  const board = say(boardName(result.board));
  const title = result.title ?? result.label;
  return (
    <li className={styles.result} data-tone={winner ? sideTone(winner) : "plain"}>
      <div className={styles.head}>
        <div>
          <Link href={winner ? address : `${address}?unspoiled=1`}>{title ?? board}</Link>
          <small>{dotted(result.playedOn && day(result.playedOn), title && board)}</small>
        </div>
        {winner && <strong className="brush">{victory ? say(victory) : t("over")}</strong>}
      </div>
      {winner ? (
        <Honoured result={result} />
      ) : (
        <SeatFaces seats={result.table} bots={result.bots} />
      )}
    </li>
  );
}

export function ResultCards({ results }: { results: readonly LatestResult[] }): ReactNode {
  if (!useAllLazy(results.map(({ game }) => pageGame(game).names))) return <Loading />;
  return (
    <ul className={styles.results}>
      {results.map((result) => (
        <WithGame key={result.id} game={pageGame(result.game)}>
          <Result result={result} />
        </WithGame>
      ))}
    </ul>
  );
}

export function LatestResults({ results }: { results: readonly LatestResult[] }): ReactNode {
  const t = useTranslations("frontPage");
  const more = { href: `/c/${useAddress().club}/matches`, label: t("allMatches") };
  return (
    <Section title={t("results")} more={more}>
      <ResultCards results={results} />
    </Section>
  );
}
