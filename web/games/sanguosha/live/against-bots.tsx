import { Bot, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Typed } from "../../../../services/engine/contract.ts";
import { useBotMatch } from "../../../features/room/opening/use-bot-match.ts";
import { useClub } from "../../../shared/api/use-club.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { SetUpEditor, usualSetUp } from "../new-match/set-up.tsx";

/** In seconds. Bots do not mind waiting while someone reads a card. */
const clocks = { general: 300, play: 300, answer: 120, cancel: 60, rescue: 60 };

function StartDialog({ club, onClose }: { club: string; onClose: () => void }): ReactNode {
  const t = useTranslations("cardPlay.bots");
  const [setUp, setSetUp] = useState<Typed>(usualSetUp);
  const start = useBotMatch(club, "sanguosha", setUp, clocks);
  const action = (
    <Button variant="primary" icon={Play} busy={start.busy} onClick={start.run}>
      {t("start")}
    </Button>
  );
  return (
    <Dialog title={t("title")} onClose={onClose} actions={action}>
      <p>{t("hint")}</p>
      <ErrorNotice error={start.error} />
      <SetUpEditor setUp={setUp} onChange={setSetUp} />
    </Dialog>
  );
}

/** For a member: one tap opens it, and a second starts the match. */
export function AgainstBots(): ReactNode {
  const t = useTranslations("cardPlay.bots");
  const club = useClub().data;
  const [open, setOpen] = useState(false);
  if (!club?.role) return null;
  return (
    <>
      <Button icon={Bot} onClick={() => setOpen(true)}>
        {t("title")}
      </Button>
      {open && <StartDialog club={club.slug} onClose={() => setOpen(false)} />}
    </>
  );
}
