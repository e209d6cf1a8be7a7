import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Appearance, Breakdown } from "../../../../services/league/standings/replies.ts";
import { pageGame } from "../../../games/index.ts";
import { WithGame } from "../../../games/with-game.tsx";
import { setQuery, useQuery, withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Await } from "../../../shared/ui/failure.tsx";
import { EntryList } from "../points/ledger/entry-list.tsx";
import { useOutcomeName } from "../points/status.tsx";
import { useSeason } from "../seasons/season.ts";
import styles from "../seasons/seasons.module.css";
import { amount, signed, useMatchName } from "../words.ts";
import type { ShownKind } from "./view.ts";

function Row({ appearance, kind }: { appearance: Appearance; kind: ShownKind }): ReactNode {
  const day = useDay();
  const matchName = useMatchName();
  const outcomeName = useOutcomeName();
  const { match, seat, player, team, points } = appearance;
  const other = kind === "teams" ? player : team;
  return (
    <button
      type="button"
      className={styles.row}
      onClick={() => setQuery({ match: match.id, seat })}
    >
      <span>
        <b>{matchName(match)}</b>
        <small>{dotted(day(match.day), other?.name, outcomeName(appearance))}</small>
      </span>
      <span className={styles.amount}>{signed(points)}</span>
    </button>
  );
}

/** Where one row's points came from. Each match opens to its lines. */
export function BreakdownDialog({ kind, who }: { kind: ShownKind; who: string }): ReactNode {
  const t = useTranslations("seasons.account");
  const { season, club, path } = useSeason();
  const part = useQuery(["stage", "group"]);
  const reply = useApi<Breakdown>(
    withQuery(`${path}/standings/${kind}/${encodeURIComponent(who)}`, part),
  );
  const { data } = reply;
  const title = data
    ? t("title", { name: data.who.name, points: amount(data.points) })
    : t("loading");
  const page = data && kind === "players" && (
    <ButtonLink href={`/c/${club}/players/${data.who.id}?game=${season.game}`}>
      {t("player")}
    </ButtonLink>
  );
  return (
    <Dialog title={title} onClose={() => setQuery({ who: null })} actions={page}>
      <WithGame game={pageGame(season.game)}>
        <Await reply={reply}>
          {({ appearances, penalties }) => (
            <>
              <EntryList entries={penalties} />
              {appearances.length === 0 && <p className={styles.hint}>{t("none")}</p>}
              <ul className={styles.list} hidden={appearances.length === 0}>
                {appearances.map((appearance) => (
                  <li key={`${appearance.match.id} ${appearance.seat}`}>
                    <Row appearance={appearance} kind={kind} />
                  </li>
                ))}
              </ul>
            </>
          )}
        </Await>
      </WithGame>
    </Dialog>
  );
}
