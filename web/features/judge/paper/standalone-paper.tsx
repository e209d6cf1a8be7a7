import { NotebookPen } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { seatsUpTo } from "../../../../services/engine/contract.ts";
import { textLimits } from "../../../../services/engine/text.ts";
import { pageGame } from "../../../games/index.ts";
import { WithGame } from "../../../games/with-game.tsx";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { SelectField, TextField } from "../../../shared/ui/field.tsx";
import { useLazy } from "../../../shared/ui/lazy.ts";
import { Loading } from "../../../shared/ui/loading.tsx";
import { Card, Page } from "../../../shared/ui/page.tsx";
import { useDayFields } from "../../league/match-days/use-day-fields.tsx";
import styles from "./paper.module.css";
import { PaperForm } from "./paper-form.tsx";
import { Saved } from "./saved.tsx";

const kinds = ["official", "friendly"] as const;
type PaperKind = (typeof kinds)[number];

/** A paper with no match day. The season and the date stay for the next paper of the pile. */
export function StandalonePaper(): ReactNode {
  const t = useTranslations();
  const { match } = useQuery(["match"]);
  const { details, game, fields } = useDayFields("pile/outing");
  const [title, setTitle] = useDraft(`paper/${game}/title`, "", "tab");
  const [kind, setKind] = useDraft<PaperKind>("pile/kind", "official", "tab");
  const [sizes, setSizes] = useDraft<Record<string, number>>("pile/sizes", {}, "tab");
  const paper = useLazy(pageGame(game).paper);
  const seats = sizes[game] ?? paper?.seats.usual ?? 0;
  const offered = paper ? seatsUpTo(paper.seats.most).slice(paper.seats.least - 1) : [];

  function next(): void {
    setTitle("");
    setQuery({ match: null });
  }

  return (
    <Page title={t("paper.title")} subtitle={t("paper.subtitle")}>
      {match ? (
        <Saved match={match}>
          <Button icon={NotebookPen} onClick={next}>
            {t("paper.another")}
          </Button>
        </Saved>
      ) : (
        <>
          <Card className={styles.details}>
            {fields}
            <SelectField
              label={t("paper.seats")}
              value={seats}
              onChange={({ target }) => setSizes({ ...sizes, [game]: Number(target.value) })}
            >
              {offered.map((size) => (
                <option key={size}>{size}</option>
              ))}
            </SelectField>
            <SelectField
              label={t("newMatch.kind")}
              value={kind}
              onChange={({ target }) => setKind(target.value as PaperKind)}
            >
              {kinds.map((id) => (
                <option key={id} value={id}>
                  {t(`matches.kinds.${id}`)}
                </option>
              ))}
            </SelectField>
            <TextField
              label={t("newMatch.matchTitle")}
              placeholder={t("newMatch.matchTitleHint")}
              maxLength={textLimits.title}
              value={title}
              onChange={(event) => setTitle(event.target.value)}
            />
          </Card>
          <WithGame game={pageGame(game)}>
            {paper ? (
              <PaperForm
                key={game}
                draft={`paper/${game}`}
                at={details && { ...details, kind }}
                title={title.trim() || null}
                paper={paper}
                seats={seats}
                scored={details?.fixture !== null}
              />
            ) : (
              <Loading />
            )}
          </WithGame>
        </>
      )}
    </Page>
  );
}
