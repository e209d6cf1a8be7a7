import { useTranslations } from "next-intl";
import { create } from "qrcode";
import type { ReactNode } from "react";
import { siteRoot } from "../address/host.ts";
import { Notice } from "../ui/notice.tsx";
import { sharedAddress } from "./address.ts";
import { CopyField } from "./copy-field.tsx";
import { reachOf } from "./reach.ts";
import styles from "./share.module.css";

/** The blank border that scanners need, in modules. */
const margin = 4;

/** Black on white in either theme: some scanners cannot read the reverse. */
function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = create(text).modules;
  const squares = Array.from(data, (dark, index) => {
    return dark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : "";
  });
  const side = size + 2 * margin;
  return (
    <svg
      role="img"
      aria-label={label}
      className={styles.code}
      viewBox={`${-margin} ${-margin} ${side} ${side}`}
      shapeRendering="crispEdges"
    >
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}

/** Goes with any link that is to be passed on. Nothing, where it works from anywhere. */
export function ReachNotice(): ReactNode {
  const t = useTranslations("share.reach");
  const reach = reachOf(location.hostname);
  return reach === "anywhere" ? null : <Notice tone="warning">{t(reach)}</Notice>;
}

/** A link with a secret, to scan or copy. Unless `note` says otherwise, it is shown only once. */
export function ShareLink({ path, note }: { path: string; note?: string }): ReactNode {
  const t = useTranslations("share");
  const address = sharedAddress(siteRoot(), path);
  return (
    <>
      <ReachNotice />
      <QrCode text={address} label={t("qrCode")} />
      <CopyField key={address} label={t("link")} value={address} />
      <p className={styles.note}>{note ?? t("shownOnce")}</p>
    </>
  );
}
