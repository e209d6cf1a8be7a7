import { Settings } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { RoomPlan } from "../../../../services/rooms/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { mayJudge } from "../../../shared/api/use-club.ts";
import { useMe } from "../../../shared/api/use-me.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { useRegulations } from "../../league/regulations/use-regulations.ts";
import { PlanFields, planOf } from "../opening/plan-fields.tsx";
import { planUnder, useRoomRegulations } from "../opening/room-regulations.tsx";
import styles from "../room.module.css";
import { useRoom } from "../session.ts";
import { CloseRoom } from "./close-room.tsx";

function PlanDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("room.lobby");
  const say = useWording();
  const { room, game, hostPath } = useRoom();
  const club = useMe().data?.clubs.find(({ slug }) => slug === room.club.slug);
  const [plan, setPlan] = useState<RoomPlan>(room);
  const inForce = useRegulations(room.club.slug, room.game).data ?? { club: null, seasons: [] };
  const { regulations, field } = useRoomRegulations(room.club.slug, room.game, inForce);
  const fault = game.setUpFault(plan.setUp);
  const save = useAction(() => api(hostPath, { method: "PUT", body: planOf(plan) }).then(onClose));
  const action = (
    <Button variant="primary" busy={save.busy} disabled={fault !== null} onClick={() => save.run()}>
      {t("save")}
    </Button>
  );
  return (
    <Dialog title={t("settings")} onClose={onClose} actions={action}>
      {fault && <Notice tone="warning">{say(fault)}</Notice>}
      <ErrorNotice error={save.error} />
      {field((chosen) => setPlan(planUnder(game, plan, chosen)))}
      <game.SetUpEditor
        regulations={regulations}
        club={club?.slug}
        setUp={plan.setUp}
        onChange={(setUp) => setPlan({ ...plan, setUp })}
      />
      <PlanFields
        game={game}
        plan={plan}
        judge={club ? mayJudge(club) : false}
        onChange={setPlan}
      />
    </Dialog>
  );
}

/** What the host may do to the room between matches. */
export function RoomActions(): ReactNode {
  const t = useTranslations("room.lobby");
  const router = useRouter();
  const { room, hostPath } = useRoom();
  const [planning, setPlanning] = useState(false);
  return (
    <div className={styles.row}>
      <Button icon={Settings} onClick={() => setPlanning(true)}>
        {t("settings")}
      </Button>
      <CloseRoom path={hostPath} onClosed={() => router.push(`/c/${room.club.slug}/rooms`)} />
      {planning && <PlanDialog onClose={() => setPlanning(false)} />}
    </div>
  );
}
