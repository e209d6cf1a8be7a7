import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { sharedAddress } from "./address.ts";
import { CopyField } from "./copy-field.tsx";
import { QrCode } from "./qr-code.tsx";
import { ReachNotice } from "./reach-notice.tsx";
import styles from "./share.module.css";

/** A link with a secret, to scan or copy. Unless `note` says otherwise, it is shown only once. */
export function ShareLink({ path, note }: { path: string; note?: string }): ReactNode {
  const t = useTranslations("share");
  const address = sharedAddress(location.origin, path);
  return (
    <>
      <ReachNotice />
      <QrCode text={address} label={t("qrCode")} />
      <CopyField key={address} label={t("link")} value={address} />
      <p className={styles.note}>{note ?? t("shownOnce")}</p>
    </>
  );
}
