import { ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ClubRole } from "../../../../services/clubs/club.ts";
import type { ClubSummary } from "../../../../services/clubs/replies.ts";
import { Link } from "../../../shared/address/link.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import styles from "./home.module.css";

export function ClubList({
  clubs,
}: {
  clubs: readonly (ClubSummary & { role?: ClubRole })[];
}): ReactNode {
  const t = useTranslations();
  return (
    <ul className={styles.clubs}>
      {clubs.map(({ slug, name, demo, role }) => (
        <li key={slug}>
          <Link href={`/c/${slug}`}>
            <strong>{name}</strong>
            {demo && <Tag tone="warning">{t("home.simulated")}</Tag>}
            {role && <Tag>{t(`account.roles.${role}`)}</Tag>}
            <ChevronRight />
          </Link>
        </li>
      ))}
    </ul>
  );
}
