import { Eye } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "../../../../shared/ui/button.tsx";
import { useJudge } from "../judge.ts";

/** Left out while the roles are hidden. */
export function Secret({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("console");
  const { hideRoles, setHideRoles } = useJudge();
  if (!hideRoles) return children;
  return (
    <Button wide icon={Eye} onClick={() => setHideRoles(false)}>
      {t("showToRead")}
    </Button>
  );
}
