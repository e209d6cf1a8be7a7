import { GitBranch } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useAddress } from "../../address/address.ts";
import { withQuery } from "../../address/query.ts";
import { ButtonLink } from "../../ui/button.tsx";
import type { CoachProps } from "../panel.ts";

/** Opens a branch at the question whose answer the replay is showing. */
export function BranchLink({ match, place: { story, frame } }: CoachProps): ReactNode {
  const t = useTranslations("branch");
  const { club } = useAddress();
  const at = story.stepIds[frame.source];
  return (
    <ButtonLink
      variant="quiet"
      icon={GitBranch}
      href={withQuery(`/c/${club}/matches/${match.id}/branch`, { at })}
    >
      {t("start")}
    </ButtonLink>
  );
}
