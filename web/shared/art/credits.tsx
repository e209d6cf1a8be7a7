import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import styles from "./credits.module.css";

function linkTo(address: string): (words: ReactNode) => ReactNode {
  return (words) => (
    <a href={address} target="_blank" rel="noreferrer">
      {words}
    </a>
  );
}

const links = {
  icons: linkTo("https://game-icons.net"),
  licence: linkTo("https://creativecommons.org/licenses/by/3.0/"),
};

/** Names the open sets, as their licences ask. */
export function Credits(): ReactNode {
  const t = useTranslations("frame");
  return <p className={styles.credits}>{t.rich("credits", links)}</p>;
}
