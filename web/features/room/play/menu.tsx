import { Gavel, LogOut, QrCode, Smartphone, UsersRound, Video } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { LanguageSwitch, ThemeSwitch } from "../../../shared/frame/switches.tsx";
import { ShareLink } from "../../../shared/share/share-link.tsx";
import { Button, ButtonLink } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { roomAddress, spacedCode } from "../address.ts";
import { EarlierReplays } from "../earlier-replays.tsx";
import { CasterDialog } from "../hosting/caster-dialog.tsx";
import { BreakOff, ClockControls } from "../hosting/controls.tsx";
import { SeatsDialog } from "../hosting/seat-dialog.tsx";
import { useControl } from "../hosting/use-control.ts";
import { Invitation } from "../lobby/invitation.tsx";
import styles from "../room.module.css";
import { useRoom } from "../session.ts";
import { VoiceSwitch, VoiceTrouble } from "./voice-switch.tsx";

export function RoomMenu({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("room");
  const { room, game, host, judge, connection, turn, seat, watching } = useRoom();
  const [sheet, setSheet] = useState<"seats" | "caster" | "invitation" | "phone" | null>(null);
  const live = room.match?.status === "live" ? room.match : null;

  const control = useControl();

  // A ruling takes a while to enter, and the match would move on under it.
  function stopClock(): void {
    if (!turn?.pause) void control.run({ type: "pause" });
  }

  if (sheet === "seats") return <SeatsDialog onClose={onClose} />;
  if (sheet === "caster") return <CasterDialog onClose={onClose} />;
  if (sheet === "phone" && seat !== null && connection.credentials.key) {
    return (
      <Dialog title={t("otherPhone.carry")} onClose={onClose}>
        <ShareLink
          path={roomAddress(room.code, undefined, connection.credentials.key)}
          note={t("otherPhone.carryNote", { seat })}
        />
      </Dialog>
    );
  }
  if (sheet === "invitation") {
    return (
      <Dialog title={t("menu.invite")} onClose={onClose}>
        <Invitation />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("title", { code: spacedCode(room.code) })} onClose={onClose}>
      <game.SetUpSummary setUp={room.setUp} />
      {host && live && !judge && <ClockControls />}
      <div className={styles.row}>
        {judge && live && (
          <>
            <ButtonLink
              icon={Gavel}
              href={`/c/${room.club.slug}/matches/${live.id}/judge`}
              onClick={stopClock}
            >
              {t("menu.console")}
            </ButtonLink>
            <Button icon={UsersRound} onClick={() => setSheet("seats")}>
              {t("menu.seats")}
            </Button>
          </>
        )}
        {judge && (
          <Button icon={Video} onClick={() => setSheet("caster")}>
            {t("caster.title")}
          </Button>
        )}
        <Button icon={QrCode} onClick={() => setSheet("invitation")}>
          {t("menu.invite")}
        </Button>
        {seat !== null && (
          <Button icon={Smartphone} onClick={() => setSheet("phone")}>
            {t("otherPhone.carry")}
          </Button>
        )}
        {connection.credentials.as !== "caster" && <VoiceSwitch />}
        {host && live && <BreakOff />}
      </div>
      <VoiceTrouble />
      {live && !watching && <EarlierReplays code={room.code} but={live.id} />}
      <div className={styles.row}>
        <ButtonLink variant="quiet" icon={LogOut} href={host ? `/c/${room.club.slug}/rooms` : "/"}>
          {t(host ? "menu.rooms" : "menu.home")}
        </ButtonLink>
        <LanguageSwitch />
        <ThemeSwitch />
      </div>
    </Dialog>
  );
}
