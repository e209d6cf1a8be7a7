import { GitBranch } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useAddress } from "../../../shared/address/address.ts";
import { withKey } from "../../../shared/address/key.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { buttonClass } from "../../../shared/ui/button.tsx";
import type { CoachProps } from "../panel.ts";

/**
 * Opens a branch at the question whose answer the replay is showing. It is a plain link, since Next
 * gives up a navigation of its own when the replay writes its step into the address meanwhile.
 */
export function BranchLink({ match, cursor: { timeline, frame } }: CoachProps): ReactNode {
  const t = useTranslations("branch");
  const { club } = useAddress();
  const at = timeline.stepIds[frame.source];
  const href = withKey(withQuery(`/c/${club}/matches/${match.id}/branch`, { at }));
  return (
    <a className={buttonClass()} href={href} aria-label={t("start")} title={t("start")}>
      <GitBranch /> {t("whatIf")}
    </a>
  );
}
