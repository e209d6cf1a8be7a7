import {
  BookOpen,
  CalendarDays,
  ChartColumn,
  CirclePlus,
  Ellipsis,
  FileUp,
  House,
  type LucideIcon,
  ScrollText,
  Settings,
  Smartphone,
  Trophy,
  UsersRound,
} from "lucide-react";
import { type Messages, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ClubView } from "../../../services/clubs/replies.ts";
import { useAddress } from "../../shared/address/address.ts";
import { Link } from "../../shared/address/link.tsx";
import { mayJudge, mayRead } from "../../shared/api/use-club.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";
import styles from "./club-navigation.module.css";

interface Section {
  readonly name: keyof Messages["frame"]["sections"];
  readonly icon: LucideIcon;
  readonly isOpenTo: (club: ClubView) => boolean;
}

/** On a narrow display, the last of them go under "More". */
const sections: readonly Section[] = [
  { name: "home", icon: House, isOpenTo: mayRead },
  { name: "seasons", icon: Trophy, isOpenTo: mayRead },
  { name: "days", icon: CalendarDays, isOpenTo: mayRead },
  { name: "new", icon: CirclePlus, isOpenTo: mayJudge },
  { name: "matches", icon: ScrollText, isOpenTo: mayRead },
  { name: "rooms", icon: Smartphone, isOpenTo: (club) => club.role !== null },
  { name: "players", icon: UsersRound, isOpenTo: mayRead },
  { name: "statistics", icon: ChartColumn, isOpenTo: mayRead },
  { name: "studies", icon: BookOpen, isOpenTo: mayRead },
  { name: "import", icon: FileUp, isOpenTo: mayJudge },
  { name: "settings", icon: Settings, isOpenTo: (club) => club.role !== null },
];

/** For the addresses that have no item of their own. */
const sectionAbove: Readonly<Record<string, Section["name"]>> = {
  "": "home",
  teams: "seasons",
  paper: "new",
  moments: "studies",
};

const narrowPlaces = 6;

/** In the header on a wide screen, and under the thumb on a phone. */
export function ClubNavigation({ club }: { club: ClubView }): ReactNode {
  const t = useTranslations("frame");
  const [listing, setListing] = useState(false);
  const { section: named } = useAddress();
  const current = sectionAbove[named] ?? named;
  const open = sections.filter((section) => section.isOpenTo(club));
  if (open.length === 0) return null;
  const further = open.length > narrowPlaces ? open.slice(narrowPlaces - 1) : [];

  function linkTo(section: Section): ReactNode {
    const { name, icon: Icon } = section;
    return (
      <Link
        key={name}
        href={name === "home" ? `/c/${club.slug}` : `/c/${club.slug}/${name}`}
        aria-current={name === current ? "page" : undefined}
        data-further={further.includes(section) ? "" : undefined}
        onClick={() => setListing(false)}
      >
        <Icon />
        {t(`sections.${name}`)}
      </Link>
    );
  }

  return (
    <>
      <nav aria-label={t("navigation")} className={styles.navigation}>
        {open.map(linkTo)}
        {further.length > 0 && (
          <button
            type="button"
            aria-haspopup="dialog"
            aria-current={further.some(({ name }) => name === current) || undefined}
            onClick={() => setListing(true)}
          >
            <Ellipsis />
            {t("more")}
          </button>
        )}
      </nav>
      {listing && (
        <Dialog title={t("more")} onClose={() => setListing(false)}>
          <div className={styles.further}>{further.map(linkTo)}</div>
        </Dialog>
      )}
    </>
  );
}
