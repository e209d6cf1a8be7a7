import { CircleUserRound } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ClubView } from "../../../services/clubs/replies.ts";
import { Link } from "../address/link.tsx";
import { signInAddress, useMe } from "../api/use-me.ts";
import { ButtonLink } from "../ui/button.tsx";
import { dotted } from "../ui/dotted.ts";
import styles from "./header.module.css";
import { LanguageSwitch, ThemeSwitch } from "./switches.tsx";

interface Props {
  club: ClubView | undefined;
  children: ReactNode;
}

export function Header({ club, children }: Props): ReactNode {
  const t = useTranslations("frame");
  return (
    <header className={styles.header} data-theme="dark">
      <Link href="/" className={styles.brand} aria-label={t("home")}>
        <span className={styles.mark} />
        {!club && t("name")}
      </Link>
      {club && (
        <Link href={`/c/${club.slug}`} className={styles.club}>
          {club.name}
        </Link>
      )}
      {children}
      <div className={styles.tools}>
        <LanguageSwitch />
        <ThemeSwitch />
        <AccountLink />
      </div>
    </header>
  );
}

function AccountLink(): ReactNode {
  const t = useTranslations("frame");
  const me = useMe().data;
  if (!me) return null;
  if (!me.account) {
    return (
      <ButtonLink variant="quiet" href={signInAddress()}>
        {t("signIn")}
      </ButtonLink>
    );
  }
  return (
    <ButtonLink
      variant="quiet"
      href="/account"
      icon={CircleUserRound}
      aria-label={dotted(t("account"), me.account.name)}
    >
      <span className={styles.account}>{me.account.name}</span>
    </ButtonLink>
  );
}
