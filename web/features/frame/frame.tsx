import { FlaskConical } from "lucide-react";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { useAddress } from "../../shared/address/address.ts";
import { useClub } from "../../shared/api/use-club.ts";
import { Header } from "../../shared/frame/header.tsx";
import { BacklogNotices } from "../judge/outbox/backlog-notices.tsx";
import { ClubNavigation } from "./club-navigation.tsx";
import { ClubPortraits } from "./club-portraits.tsx";
import styles from "./frame.module.css";

/** What surrounds a page. The console, the room's screen, a live room and a broadcast have the whole display to themselves. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const { club, match, player, team, view } = useAddress();
  // To Next, every match is the same placeholder page: the key keeps one's state from the next.
  const page = <Fragment key={`${club}/${match}/${player}/${team}`}>{children}</Fragment>;
  const isBare = ["/room", "/broadcast"].includes(usePathname());
  return <ClubPortraits>{isBare || (match && view) ? page : <Site>{page}</Site>}</ClubPortraits>;
}

export function Site({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("frame");
  const club = useClub().data;
  return (
    <div className={styles.site}>
      <a href="#content" className={styles.skip}>
        {t("skip")}
      </a>
      <Header club={club}>{club && <ClubNavigation club={club} />}</Header>
      {club?.demo && (
        <aside className={styles.simulated}>
          <FlaskConical /> {t("simulated")}
        </aside>
      )}
      <main id="content" className={styles.content}>
        <BacklogNotices />
        {children}
      </main>
    </div>
  );
}
