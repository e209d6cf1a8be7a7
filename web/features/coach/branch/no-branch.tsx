import { GitBranch } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useAddress } from "../../../shared/address/address.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Site } from "../../frame/frame.tsx";

export function NoBranch({ why }: { why: string }): ReactNode {
  const t = useTranslations("branch");
  const { club, match } = useAddress();
  return (
    <Site>
      <EmptyState icon={GitBranch} title={t("none")} hint={why}>
        <ButtonLink href={`/c/${club}/matches/${match}`}>{t("toReplay")}</ButtonLink>
      </EmptyState>
    </Site>
  );
}
