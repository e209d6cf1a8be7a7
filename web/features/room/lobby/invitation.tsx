import { MonitorPlay } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ShareLink } from "../../../shared/share/share-link.tsx";
import { Banner } from "../../../shared/ui/banner.tsx";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { roomAddress, spacedCode } from "../address.ts";
import { useRoom } from "../session.ts";
import styles from "./lobby.module.css";

/** The three ways in: the code, the QR code and the link. */
export function Invitation(): ReactNode {
  const t = useTranslations("room.lobby");
  const { room, watching } = useRoom();
  return (
    <div className={styles.invitation}>
      <Banner className={styles.door}>
        <p className={styles.code}>
          <small>{t("code")} </small>
          {spacedCode(room.code)}
        </p>
      </Banner>
      <ShareLink
        path={roomAddress(room.code)}
        note={t("howToJoin", { address: `${location.host}/room` })}
      />
      {!watching && (
        <ButtonLink
          variant="quiet"
          icon={MonitorPlay}
          target="_blank"
          href={roomAddress(room.code, "spectator")}
        >
          {t("screen")}
        </ButtonLink>
      )}
    </div>
  );
}
