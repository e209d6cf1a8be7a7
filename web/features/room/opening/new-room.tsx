import { DoorOpen } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ClubView } from "../../../../services/clubs/replies.ts";
import { defaultPageGame, findPageGame, pageGames } from "../../../games/index.ts";
import { useCurrentGame, WithGamePart } from "../../../games/with-game.tsx";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { mayJudge } from "../../../shared/api/use-club.ts";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import styles from "../../judge/new-match/new-match.module.css";
import { roomAddress } from "../address.ts";
import type { RoomGame } from "../game.ts";
import { PlanFields, planOf, usualPlan } from "./plan-fields.tsx";

function RoomForm({ club, game }: { club: ClubView; game: RoomGame }): ReactNode {
  const t = useTranslations("room.list");
  const say = useWording();
  const router = useRouter();
  const { id } = useCurrentGame();
  const [plan, setPlan, forget] = useDraft(`new-room/${id}`, usualPlan(game));
  const [opened, setOpened] = useState(false);
  const fault = game.setUpFault(plan.setUp);
  const open = useAction(async () => {
    const body = { game: id, ...planOf(plan) };
    const path = `/api/clubs/${club.slug}/rooms`;
    const { code } = await api<{ code: string }>(path, { method: "POST", body });
    forget();
    setOpened(true);
    router.replace(roomAddress(code));
  });
  return (
    <>
      <div className={styles.columns}>
        <div>
          <game.SetUpEditor setUp={plan.setUp} onChange={(setUp) => setPlan({ ...plan, setUp })} />
        </div>
        <div>
          <PlanFields game={game} plan={plan} judge={mayJudge(club)} onChange={setPlan} />
        </div>
      </div>
      <div className={styles.start}>
        {fault && <Notice tone="warning">{say(fault)}</Notice>}
        <ErrorNotice error={open.error} />
        <Button
          variant="primary"
          icon={DoorOpen}
          busy={open.busy || opened}
          disabled={fault !== null}
          onClick={() => open.run()}
        >
          {t("openNow")}
        </Button>
      </div>
    </>
  );
}

export function NewRoom({ club }: { club: ClubView }): ReactNode {
  const t = useTranslations("room.list");
  const say = useWording();
  const query = useQuery(["game"]);
  const game = findPageGame(query.game) ?? defaultPageGame;
  return (
    <Page title={t("open")}>
      <Segmented
        label={t("game")}
        options={pageGames.map(({ id, name }) => ({ value: id, label: say(name) }))}
        value={game.id}
        onChange={(id) => setQuery({ game: id })}
      />
      <WithGamePart key={game.id} game={game} part={game.room}>
        {(live) => <RoomForm club={club} game={live} />}
      </WithGamePart>
    </Page>
  );
}
