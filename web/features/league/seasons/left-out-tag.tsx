import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { LeftOut } from "../../../../services/league/points/replies.ts";
import { Tag } from "../../../shared/ui/tag.tsx";

/** Nothing for a match that counts. */
export function LeftOutTag({ reason }: { reason: LeftOut | null }): ReactNode {
  const t = useTranslations("seasons.leftOut");
  return reason && <Tag tone={reason === "annulled" ? "danger" : "plain"}>{t(reason)}</Tag>;
}
