import { History, Play } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Typed } from "../../../../services/engine/contract.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import type { Regulations } from "../../../../services/league/regulations/replies.ts";
import type { LastTable, LastTableReply } from "../../../../services/matches/replies.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useFormId } from "../../../shared/api/use-form-id.ts";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { Card, Page } from "../../../shared/ui/page.tsx";
import { FieldsInSeason, SeasonField } from "../../league/seasons/placing-fields.tsx";
import type { NewPlacing } from "../../league/seasons/use-placing.ts";
import { PaperLink } from "../paper/paper-link.tsx";
import { lineupOf } from "../seating/lineup.ts";
import { LineupEditor } from "../seating/lineup-editor.tsx";
import { DetailsFields } from "./details-fields.tsx";
import { blankNewMatch, lineupAt, type NewMatchDraft, openCommandOf } from "./draft.ts";
import styles from "./new-match.module.css";

/** A game keeps the draft of its set-up below this name. */
export const newMatchDraft = "new-match";

export interface NewMatchProps {
  club: string;
  game: string;
  /** The choice of the game, to go at the head of the form. */
  chooser: ReactNode;
  placing: NewPlacing;
  /** Those of the chosen season, or else of the club. */
  regulations: Regulations;
}

interface Props<Fact> extends NewMatchProps {
  setUp: Typed;
  seats: number;
  /** What is wrong with the set-up. */
  fault?: Wording;
  /** Takes up the set-up that these facts tell of. */
  onLastTable: (setUp: readonly Fact[]) => void;
  /** The game's own fields. */
  children: ReactNode;
}

/** The form of a new match, in any game. */
export function MatchForm<Fact>(props: Props<Fact>): ReactNode {
  const { club, game, chooser, setUp, seats, fault, onLastTable, children } = props;
  const t = useTranslations("newMatch");
  const say = useWording();
  const router = useRouter();
  const path = `/api/clubs/${club}/matches`;
  const last = useApi<LastTableReply<Fact>>(withQuery(`${path}/last-table`, { game })).data?.table;
  const [draft, setDraft, forget] = useDraft(newMatchDraft, blankNewMatch());
  const change = (part: Partial<NewMatchDraft>): void => setDraft((was) => ({ ...was, ...part }));
  const idOf = useFormId(newMatchDraft);
  const { save: savePlacing, ...placing } = props.placing;

  const start = useAction(async () => {
    const command = openCommandOf(setUp, seats, draft);
    const id = idOf(command);
    await api(path, { method: "POST", body: { id, game, submissions: [{ id, command }] } });
    await savePlacing(id);
    forget();
    router.push(`/c/${club}/matches/${id}/judge`);
  });

  function repeat({ setUp, players, names, kind }: LastTable<Fact>): void {
    onLastTable(setUp);
    const lineup = lineupOf(players.at(-1)?.seat ?? 0, players, names);
    change({ lineup, kind: kind === "void" ? draft.kind : kind });
  }

  const actions = (
    <>
      {last && (
        <Button icon={History} onClick={() => repeat(last)}>
          {t("lastTable")}
        </Button>
      )}
      <PaperLink />
    </>
  );
  return (
    <Page title={t("title")} actions={actions}>
      <div className={styles.columns}>
        <div>
          {chooser}
          <SeasonField game={game} {...placing} />
          {children}
        </div>
        <div>
          <Card title={t("players")} subtitle={t("playersHint")}>
            <LineupEditor
              lineup={lineupAt(seats, draft)}
              onChange={(lineup) => change({ lineup })}
            />
          </Card>
          <Card>
            <FieldsInSeason {...placing} />
            <DetailsFields value={draft} kinds={["official", "friendly"]} onChange={change} />
          </Card>
        </div>
      </div>
      <div className={styles.start}>
        {fault && <Notice tone="warning">{say(fault)}</Notice>}
        <ErrorNotice error={start.error} />
        <Button
          variant="primary"
          icon={Play}
          busy={start.busy}
          disabled={fault !== undefined}
          onClick={() => start.run()}
        >
          {t("start")}
        </Button>
      </div>
    </Page>
  );
}
