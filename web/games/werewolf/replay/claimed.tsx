import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { roleName } from "../../../../services/games/werewolf/roles/index.ts";
import type { Claim } from "../../../../services/games/werewolf/rules/state.ts";
import { findingNames } from "../../../../services/games/werewolf/words/names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Tag } from "../../../shared/ui/tag.tsx";
import type { Frame } from "./timeline/frames.ts";

/** A claim in a few words, for where its speaker is already named. */
export function Claimed({ claim }: { claim: Claim }): ReactNode {
  const t = useTranslations("replay.claims");
  const say = useWording();
  switch (claim.kind) {
    case "role":
      return t("role", { role: say(roleName(claim.role)) });
    case "check":
      return t("check", { seat: claim.target, finding: say(findingNames[claim.finding]) });
    case "plan":
      return t("plan", { seats: claim.targets.join(" → ") });
    default:
      return t(claim.kind, { seat: claim.target });
  }
}

export function ClaimTags({ frame }: { frame: Frame }): ReactNode {
  const claims = frame.facts.filter((fact) => fact.type === "claimed");
  return claims.map(({ claim }, order) => (
    <Tag key={order} tone="info">
      <Claimed claim={claim} />
    </Tag>
  ));
}
