import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "../ui/notice.tsx";
import { CopyField } from "./copy-field.tsx";
import { QrCode } from "./qr-code.tsx";
import styles from "./share.module.css";

const loopback = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** A link with a secret, to scan or copy. Unless `note` says otherwise, it is shown only once. */
export function ShareLink({ path, note }: { path: string; note?: string }): ReactNode {
  const t = useTranslations("share");
  const address = location.origin + path;
  return (
    <>
      {loopback.test(location.hostname) && <Notice tone="warning">{t("onlyHere")}</Notice>}
      <QrCode text={address} label={t("qrCode")} />
      <CopyField key={address} label={t("link")} value={address} />
      <p className={styles.note}>{note ?? t("shownOnce")}</p>
    </>
  );
}
