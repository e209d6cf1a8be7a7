import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Breakdown } from "../../../../services/league/standings/replies.ts";
import { pageGame } from "../../../games/index.ts";
import { WithGame } from "../../../games/with-game.tsx";
import { setQuery, useQuery, withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { EntryList } from "../points/ledger/entry-list.tsx";
import { useSeason } from "../seasons/season.ts";
import { Appearances } from "./appearances.tsx";
import { type ShownKind, useBreakdownTitle } from "./view.ts";

/** Where one row's points came from. */
export function BreakdownDialog({ kind, who }: { kind: ShownKind; who: string }): ReactNode {
  const t = useTranslations("seasons.account");
  const { season, club, path } = useSeason();
  const part = useQuery(["stage", "group"]);
  const reply = useApi<Breakdown>(
    withQuery(`${path}/standings/${kind}/${encodeURIComponent(who)}`, part),
  );
  const { data } = reply;
  const title = useBreakdownTitle(data);
  const game = kind === "players" ? season.game : null;
  const page = data && (
    <ButtonLink href={withQuery(`/c/${club}/${kind}/${data.who.id}`, { game })}>
      {t(kind === "players" ? "player" : "team")}
    </ButtonLink>
  );
  return (
    <Dialog title={title} onClose={() => setQuery({ who: null })} actions={page}>
      <WithGame game={pageGame(season.game)}>
        <Await reply={reply}>
          {(breakdown) => (
            <>
              <EntryList entries={breakdown.penalties} />
              <Appearances breakdown={breakdown} kind={kind} />
            </>
          )}
        </Await>
      </WithGame>
    </Dialog>
  );
}
