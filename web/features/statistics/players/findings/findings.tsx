import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type {
  PlayerFinding,
  Findings as Reply,
} from "../../../../../services/statistics/findings/replies.ts";
import { useAddress } from "../../../../shared/address/address.ts";
import { useQuery } from "../../../../shared/address/query.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { nameOf } from "../../figure.ts";
import { Filtered, Filters, matchFilters } from "../../filters.tsx";
import { useGameFigures } from "../../game.ts";
import { WithRanks } from "../../ranks/ranks.tsx";
import shared from "../../statistics.module.css";
import { Updating } from "../../updating.tsx";
import styles from "../player-page.module.css";
import { usePlayerReply } from "../use-player.ts";
import { AgainstClub } from "./against-club.tsx";
import { ByRank } from "./by-rank.tsx";
import { FindingCard } from "./finding-card.tsx";

/** What was looked at and gave no finding, so that silence is not taken for oversight. */
function Undecided({ reply, alone }: { reply: Reply; alone: boolean }): ReactNode {
  const t = useTranslations("people.findings");
  const say = useWording();
  const game = useGameFigures();
  const namesOf = (verdict: PlayerFinding["verdict"]): string => {
    const alike = reply.findings.filter((finding) => finding.verdict === verdict);
    return alike.map(({ rate }) => say(nameOf(game, rate, "measure"))).join(" · ");
  };
  const [even, tooFew] = [namesOf("even"), namesOf("too-few")];
  return (
    <details className={shared.method}>
      <summary>{t(alone ? "none" : "rest")}</summary>
      {alone && <p className={shared.hint}>{t("noneHint")}</p>}
      {even && <p className={shared.hint}>{t("even", { names: even })}</p>}
      {tooFew && (
        <p className={shared.hint}>{t("tooFew", { names: tooFew, least: reply.leastMatches })}</p>
      )}
      <p className={shared.hint}>{t("method")}</p>
    </details>
  );
}

/** What a player does better and worse than the club. */
export function Findings(): ReactNode {
  const t = useTranslations("people.findings");
  const { player } = useAddress();
  const filter = useQuery(matchFilters);

  function shown(reply: Reply): ReactNode {
    const found = ["better", "worse"].flatMap((verdict) => {
      return reply.findings.filter((finding) => finding.verdict === verdict);
    });
    return (
      <WithRanks filter={filter}>
        <Updating reply={reply} />
        <div className={styles.columns}>
          <div className={shared.figures}>
            {found.map((finding) => (
              <FindingCard key={finding.measure} finding={finding} filter={{ ...filter, player }} />
            ))}
            <ByRank filter={filter} />
            <Undecided reply={reply} alone={found.length === 0} />
          </div>
          <div className={shared.figures}>
            <AgainstClub filter={filter} player={player} />
          </div>
        </div>
      </WithRanks>
    );
  }

  return (
    <>
      <Filters>
        <p className={styles.played}>{t("about")}</p>
      </Filters>
      <Filtered reply={usePlayerReply<Reply>("findings", filter)} filter={filter}>
        {shown}
      </Filtered>
    </>
  );
}
