import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type {
  PlacedMatch,
  PointsStatus,
  SeatPoints,
} from "../../../../services/league/points/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Tag, type Tone } from "../../../shared/ui/tag.tsx";
import { useSeason } from "../seasons/season.ts";
import { useStageName } from "../words.ts";

const tones: Readonly<Record<PointsStatus, Tone>> = {
  running: "info",
  draft: "warning",
  confirmed: "success",
  void: "plain",
};

export function StatusTag({ status }: { status: PointsStatus }): ReactNode {
  const t = useTranslations("seasons.status");
  return <Tag tone={tones[status]}>{t(status)}</Tag>;
}

/** A match's stage, where there are several, and its group. */
export function usePlaceName(): (match: PlacedMatch) => string {
  const { stages } = useSeason().season;
  const stageName = useStageName();
  return ({ stageId, groupId }) => {
    const stage = stages.find(({ id }) => id === stageId);
    const group = stage?.groups.find(({ id }) => id === groupId);
    return dotted(stage && stages.length > 1 && stageName(stage), group?.name);
  };
}

/** Such as "Seer · Won". */
export function useOutcomeName(): (seat: Pick<SeatPoints, "role" | "won">) => string {
  const t = useTranslations("seasons.points");
  const say = useWording();
  const game = useCurrentGame();
  return ({ role, won }) => dotted(role && say(game.roleName(role)), t(won ? "won" : "lost"));
}
