import { DoorOpen } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ClubView } from "../../../../services/clubs/replies.ts";
import type { RegulationsInForce } from "../../../../services/league/regulations/replies.ts";
import { GameChooser, useClubGames } from "../../../games/club-games.tsx";
import { findPageGame } from "../../../games/index.ts";
import { useCurrentGame, WithGamePart } from "../../../games/with-game.tsx";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { mayJudge } from "../../../shared/api/use-club.ts";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import styles from "../../judge/new-match/new-match.module.css";
import { useRegulations } from "../../league/regulations/use-regulations.ts";
import { roomAddress } from "../address.ts";
import type { RoomGame } from "../game.ts";
import { PlanFields, planOf, usualPlan } from "./plan-fields.tsx";
import { planUnder, useRoomRegulations } from "./room-regulations.tsx";

interface FormProps {
  club: ClubView;
  game: RoomGame;
  inForce: RegulationsInForce;
}

function RoomForm({ club, game, inForce }: FormProps): ReactNode {
  const t = useTranslations("room.list");
  const say = useWording();
  const router = useRouter();
  const { id } = useCurrentGame();
  const { regulations, field } = useRoomRegulations(club.slug, id, inForce);
  const blank = planUnder(game, usualPlan(game), regulations);
  const [plan, setPlan, forget] = useDraft(`new-room/${id}`, blank);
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
          {field((chosen) => setPlan(planUnder(game, plan, chosen)))}
          <game.SetUpEditor
            setUp={plan.setUp}
            regulations={regulations}
            onChange={(setUp) => setPlan({ ...plan, setUp })}
          />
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
  const query = useQuery(["game"]);
  const [usual] = useClubGames();
  const game = findPageGame(query.game) ?? usual;
  const reply = useRegulations(club.slug, game.id);
  return (
    <Page title={t("open")}>
      <GameChooser offersOthers value={game.id} onChange={(id) => setQuery({ game: id })} />
      <WithGamePart key={game.id} game={game} part={game.room}>
        {(live) => (
          <Await reply={reply}>
            {(inForce) => <RoomForm club={club} game={live} inForce={inForce} />}
          </Await>
        )}
      </WithGamePart>
    </Page>
  );
}
