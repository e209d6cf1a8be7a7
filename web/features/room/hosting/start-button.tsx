import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { dateOfPlay } from "../../judge/new-match/draft.ts";
import { VoiceOffer, VoiceTrouble } from "../play/voice-switch.tsx";
import { useRoom } from "../session.ts";

/**
 * Starts a match or a rematch. It asks first if bots would take seats, the host's among them, or if
 * a table might close its eyes with no voice to call the night.
 */
export function StartButton(): ReactNode {
  const t = useTranslations("room.lobby");
  const { room, game, seat, voice, hostPath } = useRoom();
  const [asking, setAsking] = useState(false);
  const empty = room.seats.filter(({ holder }) => {
    return holder === null || (holder === "judge" && !room.settings.judged);
  }).length;
  const led = !room.settings.judged;
  const callsNight = led && room.together && game.Announcer !== undefined;
  // Another device may be the one that speaks, so the host is asked only once.
  const silent = callsNight && !room.match && !voice.on;
  const begin = (bots: boolean): Promise<void> => {
    return api(`${hostPath}/matches`, { method: "POST", body: { bots, playedOn: dateOfPlay() } });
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
        onClick={() => (empty > 0 || silent ? setAsking(true) : start.run())}
      >
        {verb}
      </Button>
      {asking && (
        <Confirm
          gentle
          title={empty > 0 ? t("empty", { empty }) : t("whoSpeaks")}
          verb={t(empty > 0 ? "startWithBots" : "startNow")}
          onConfirm={() => begin(empty > 0)}
          onClose={() => setAsking(false)}
          more={
            <>
              {led && seat === null && empty > 0 && <Notice tone="warning">{t("unseated")}</Notice>}
              {callsNight && <VoiceOffer />}
              <VoiceTrouble />
            </>
          }
        >
          {empty > 0 && t("emptyHint")}
        </Confirm>
      )}
    </>
  );
}
