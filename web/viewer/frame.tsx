import {
  CalendarDays,
  FlaskConical,
  House,
  ScrollText,
  Shield,
  Trophy,
  UsersRound,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import type { Portraits } from "../../services/clubs/portraits/replies.ts";
import { picturesFolder } from "../../services/exchange/site/constants.ts";
import navigation from "../features/frame/club-navigation.module.css";
import frame from "../features/frame/frame.module.css";
import { useAddress } from "../shared/address/address.ts";
import { Link } from "../shared/address/link.tsx";
import { useApi } from "../shared/api/use-api.ts";
import { useClub } from "../shared/api/use-club.ts";
import { Credits } from "../shared/art/credits.tsx";
import { Header } from "../shared/frame/header.tsx";
import { useMoment } from "../shared/i18n/day.ts";
import { WithPortraits } from "../shared/people/portraits.tsx";
import { clubPage, clubPath, seasonPage, site } from "./site.ts";
import styles from "./viewer.module.css";

const { days, teams } = site.pages;

const sections = [
  { name: "home", icon: House, href: clubPage, has: true },
  { name: "seasons", icon: Trophy, href: seasonPage, has: true },
  { name: "days", icon: CalendarDays, href: `${clubPage}/days`, has: days.length > 0 },
  { name: "matches", icon: ScrollText, href: `${clubPage}/matches`, has: true },
  { name: "teams", icon: Shield, href: `${clubPage}/teams`, has: teams.length > 0 },
  { name: "players", icon: UsersRound, href: `${clubPage}/players`, has: true },
] as const;

function Navigation(): ReactNode {
  const t = useTranslations();
  const current = useAddress().section || "home";
  return (
    <nav aria-label={t("frame.navigation")} className={navigation.navigation}>
      {sections
        .filter(({ has }) => has)
        .map(({ name, icon: Icon, href }) => (
          <Link key={name} href={href} aria-current={name === current ? "page" : undefined}>
            <Icon />
            {t(`site.sections.${name}`)}
          </Link>
        ))}
    </nav>
  );
}

export function ViewerFrame({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations();
  const moment = useMoment();
  const content = useRef<HTMLElement>(null);
  const club = useClub().data;
  const portraits = useApi<Portraits>(`${clubPath}/portraits`).data;
  return (
    <WithPortraits portraits={portraits} folder={picturesFolder}>
      <div className={frame.site}>
        {/* A link to a fragment would take the place of the page's address. */}
        <button type="button" className={frame.skip} onClick={() => content.current?.focus()}>
          {t("frame.skip")}
        </button>
        <Header club={club}>
          <Navigation />
        </Header>
        {club?.demo && (
          <aside className={frame.simulated}>
            <FlaskConical /> {t("frame.simulated")}
          </aside>
        )}
        <div className={frame.content}>
          <main ref={content} tabIndex={-1} className={styles.main}>
            {children}
          </main>
          <footer className={styles.footer}>
            <p>{t("site.publishedAt", { at: moment(site.publishedAt) })}</p>
            <p>{t("site.madeWith")}</p>
            <Credits />
          </footer>
        </div>
      </div>
    </WithPortraits>
  );
}
