import { Ban, Bot, Radio, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MatchKind } from "../../services/games/record/events.ts";
import { pageGame } from "../games/games.ts";
import { useWording } from "../i18n/wording.ts";
import { Tag } from "../ui/tag.tsx";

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

/** Who won, or with a null `winner`, that the match is still running. */
export function ResultTag({ game, winner }: { game: string; winner: string | null }): ReactNode {
  const t = useTranslations("matches");
  const say = useWording();
  if (winner === null) {
    return (
      <Tag tone="success" icon={Radio}>
        {t("running")}
      </Tag>
    );
  }
  const { victories, sideTone } = pageGame(game);
  const victory = victories[winner];
  return (
    <Tag tone={sideTone(winner)} icon={Trophy}>
      {victory ? say(victory) : t("over")}
    </Tag>
  );
}
