import { History, Play } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { boardFault } from "../../services/games/werewolf/board.ts";
import type { Fact } from "../../services/games/werewolf/facts.ts";
import type { LastTableReply } from "../../services/matches/replies.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { useApi } from "../api/use-api.ts";
import { randomUuid } from "../api/uuid.ts";
import { useWording } from "../i18n/wording.ts";
import { LineupEditor } from "../seating/lineup-editor.tsx";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Card, Page } from "../ui/page.tsx";
import { BoardChoice } from "./board-choice.tsx";
import { blankDraft, type Draft, lineupAtBoard, requestOf, withLastTable } from "./draft.ts";
import { HouseRules } from "./house-rules.tsx";
import styles from "./new-match.module.css";
import { Particulars } from "./particulars.tsx";

export function NewMatchForm({ club }: { club: string }): ReactNode {
  const t = useTranslations("newMatch");
  const say = useWording();
  const router = useRouter();
  const path = `/api/clubs/${club}/matches`;
  const lastTable = useApi<LastTableReply<Fact>>(`${path}/last-table?game=werewolf`).data?.table;
  // The id lasts as long as the draft, so that trying again after a lost reply opens one match.
  const [{ draft, id }, setForm] = useState(() => ({ draft: blankDraft(), id: randomUuid() }));
  const change = (part: Partial<Draft>): void => {
    setForm({ draft: { ...draft, ...part }, id: randomUuid() });
  };
  const start = useAction(async () => {
    await api(path, { method: "POST", body: requestOf(draft, id) });
    router.push(`/c/${club}/matches/${id}/judge`);
  });
  const fault = boardFault(draft.board);

  const again = lastTable && (
    <Button icon={History} onClick={() => change(withLastTable(draft, lastTable))}>
      {t("lastTable")}
    </Button>
  );
  return (
    <Page title={t("title")} actions={again}>
      <div className={styles.columns}>
        <div>
          <BoardChoice draft={draft} onChange={change} />
          <HouseRules rules={draft.rules} onChange={(rules) => change({ rules })} />
        </div>
        <div>
          <Card title={t("players")} subtitle={t("playersHint")}>
            <LineupEditor lineup={lineupAtBoard(draft)} onChange={(lineup) => change({ lineup })} />
          </Card>
          <Card>
            <Particulars value={draft} kinds={["official", "friendly"]} onChange={change} />
          </Card>
        </div>
      </div>
      <div className={styles.start}>
        {fault && <Notice tone="warning">{say(fault.message)}</Notice>}
        <ErrorNotice error={start.error} />
        <Button
          variant="primary"
          icon={Play}
          busy={start.busy}
          disabled={fault !== null}
          onClick={() => start.run()}
        >
          {t("start")}
        </Button>
      </div>
    </Page>
  );
}
