import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/use-action.ts";
import { Confirm } from "../../forms/confirm.tsx";
import { evening } from "../../new-match/evening.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { useRoom } from "../session.ts";

/** Starts a match or a rematch. It asks first if bots would take seats. */
export function StartButton(): ReactNode {
  const t = useTranslations("room.lobby");
  const { room, hostPath } = useRoom();
  const [asking, setAsking] = useState(false);
  const empty = room.seats.filter(({ holder }) => {
    return holder === null || (holder === "judge" && !room.settings.judged);
  }).length;
  const begin = (bots: boolean): Promise<void> => {
    return api(`${hostPath}/matches`, { method: "POST", body: { bots, playedOn: evening() } });
  };
  const start = useAction(() => begin(false));
  const verb = t(room.match ? "rematch" : "start");
  return (
    <>
      <ErrorNotice error={start.error} />
      <Button
        variant="primary"
        icon={Play}
        busy={start.busy}
        onClick={() => (empty > 0 ? setAsking(true) : start.run())}
      >
        {verb}
      </Button>
      {asking && (
        <Confirm
          gentle
          title={t("empty", { empty })}
          verb={t("startWithBots")}
          onConfirm={() => begin(true)}
          onClose={() => setAsking(false)}
        >
          {t("emptyHint")}
        </Confirm>
      )}
    </>
  );
}
