import { Ban, Bot, CircleStop, Eye, Radio, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MatchKind } from "../../../../services/engine/history/events.ts";
import type { MatchHeader } from "../../../../services/matches/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Tag } from "../../../shared/ui/tag.tsx";

export function KindTag({ kind }: { kind: MatchKind }): ReactNode {
  const t = useTranslations("matches.kinds");
  if (kind !== "void") return <Tag>{t(kind)}</Tag>;
  return (
    <Tag tone="warning" icon={Ban}>
      {t(kind)}
    </Tag>
  );
}

export function BotsTag(): ReactNode {
  const t = useTranslations("matches.kinds");
  return <Tag icon={Bot}>{t("bots")}</Tag>;
}

/** Says that the roles were open for a while, before play went on. */
export function RestoredTag(): ReactNode {
  const t = useTranslations("matches");
  return (
    <Tag tone="warning" icon={Eye}>
      {t("restored")}
    </Tag>
  );
}

/** How a match stands that has no result. A void one has its `KindTag` to say so. */
export function UnfinishedTag({ match }: { match: Pick<MatchHeader, "stopped"> }): ReactNode {
  const t = useTranslations("matches");
  if (match.stopped === null) return <ResultTag winner={null} />;
  return match.stopped === "broken-off" && <Tag icon={CircleStop}>{t("brokenOff")}</Tag>;
}

/** Who won, or with a null `winner`, that the match is still running. */
export function ResultTag({ winner }: { winner: string | null }): ReactNode {
  const t = useTranslations("matches");
  const say = useWording();
  const { victories, sideTone } = useCurrentGame();
  if (winner === null) {
    return (
      <Tag tone="success" icon={Radio}>
        {t("running")}
      </Tag>
    );
  }
  const victory = victories[winner];
  return (
    <Tag tone={sideTone(winner)} icon={Trophy}>
      {victory ? say(victory) : t("over")}
    </Tag>
  );
}
