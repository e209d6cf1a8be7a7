import { Eye, EyeOff } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { IconButton } from "../../../shared/ui/button.tsx";
import { useJudge } from "./judge.ts";

export function HideRoles(): ReactNode {
  const t = useTranslations("console");
  const { hideRoles, setHideRoles } = useJudge();
  return (
    <IconButton
      icon={hideRoles ? EyeOff : Eye}
      label={t("hideRoles")}
      aria-pressed={hideRoles}
      onClick={() => setHideRoles(!hideRoles)}
    />
  );
}
