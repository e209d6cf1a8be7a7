import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ClubRole } from "../../../../services/clubs/club.ts";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import styles from "./settings.module.css";

const roles: readonly ClubRole[] = ["member", "judge", "owner"];

export function RoleChoice(props: {
  value: ClubRole;
  onChange: (role: ClubRole) => void;
}): ReactNode {
  const t = useTranslations("account");
  const options = roles.map((value) => ({ value, label: t(`roles.${value}`) }));
  return (
    <div className={styles.choice}>
      <Segmented label={t("role")} options={options} {...props} />
      <p className={styles.note}>{t(`rights.${props.value}`)}</p>
    </div>
  );
}
