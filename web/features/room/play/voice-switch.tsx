import { Volume2, VolumeX } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { inWeChat } from "../../../shared/frame/wechat.tsx";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import styles from "../room.module.css";
import { useRoom } from "../session.ts";

export function VoiceSwitch({ small }: { small?: boolean }): ReactNode {
  const t = useTranslations("room.voice");
  const { voice, game } = useRoom();
  if (!game.Announcer) return null;
  const props = {
    icon: voice.on ? Volume2 : VolumeX,
    "aria-pressed": voice.on,
    onClick: () => voice.turn(!voice.on),
  };
  if (small) return <IconButton label={t("switch")} {...props} />;
  return <Button {...props}>{t("switch")}</Button>;
}

export function VoiceOffer(): ReactNode {
  const t = useTranslations("room.voice");
  return (
    <>
      <p className={styles.note}>{t("offer")}</p>
      <VoiceSwitch />
    </>
  );
}

export function VoiceTrouble(): ReactNode {
  const t = useTranslations("room.voice");
  const wechat = useTranslations("frame.wechat");
  const { voice } = useRoom();
  if (!voice.trouble) return null;
  if (voice.trouble === "mute" && inWeChat()) {
    return (
      <Notice tone="warning">
        {wechat("noVoice")} {wechat("openInBrowser")}
      </Notice>
    );
  }
  return (
    <Notice tone="warning">
      {t(voice.trouble)}{" "}
      {voice.trouble === "blocked" && (
        <Button onClick={() => voice.turn(true)}>{t("allow")}</Button>
      )}
    </Notice>
  );
}
