import {
  BookOpen,
  ChartColumn,
  CirclePlus,
  FileUp,
  type LucideIcon,
  ScrollText,
  Settings,
  Smartphone,
  UsersRound,
} from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useAddress } from "../address/address.ts";
import { Link } from "../address/link.tsx";
import { type Club, mayJudge, mayRead } from "../api/use-club.ts";
import styles from "./club-navigation.module.css";

interface Section {
  readonly name:
    | "matches"
    | "rooms"
    | "statistics"
    | "players"
    | "studies"
    | "new"
    | "import"
    | "settings";
  readonly icon: LucideIcon;
  readonly isOpenTo: (club: Club) => boolean;
}

const sections: readonly Section[] = [
  { name: "matches", icon: ScrollText, isOpenTo: mayRead },
  { name: "rooms", icon: Smartphone, isOpenTo: (club) => club.role !== null },
  { name: "statistics", icon: ChartColumn, isOpenTo: mayRead },
  { name: "players", icon: UsersRound, isOpenTo: mayRead },
  { name: "studies", icon: BookOpen, isOpenTo: mayRead },
  { name: "new", icon: CirclePlus, isOpenTo: mayJudge },
  { name: "import", icon: FileUp, isOpenTo: mayJudge },
  { name: "settings", icon: Settings, isOpenTo: (club) => club.role !== null },
];

/** In the header on a wide screen, and under the thumb on a phone. */
export function ClubNavigation({ club }: { club: Club }): ReactNode {
  const t = useTranslations("frame");
  const current = useAddress().section || "matches";
  const open = sections.filter((section) => section.isOpenTo(club));
  if (open.length === 0) return null;
  return (
    <nav aria-label={t("navigation")} className={styles.navigation}>
      {open.map(({ name, icon: Icon }) => (
        <Link
          key={name}
          href={name === "matches" ? `/c/${club.slug}` : `/c/${club.slug}/${name}`}
          aria-current={name === current ? "page" : undefined}
        >
          <Icon />
          {t(`sections.${name}`)}
        </Link>
      ))}
    </nav>
  );
}
