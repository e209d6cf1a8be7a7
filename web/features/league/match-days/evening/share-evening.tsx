import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Evening } from "../../../../../services/league/match-days/replies.ts";
import type { Poster } from "../../../../shared/share/poster.ts";
import { ShareButton } from "../../../../shared/share/share-button.tsx";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { useShownDay } from "../day.ts";
import { useWhen } from "../schedule/use-when.ts";
import { type EveningKind, useEveningBlock, useEveningCount } from "./use-evening.ts";

interface Props {
  evening: Evening;
  kind: EveningKind;
  label?: string;
}

export function ShareEvening({ evening, kind, label }: Props): ReactNode {
  const t = useTranslations("matchDay.evening");
  const { club, day } = useShownDay();
  const { date } = useWhen()(day);
  const blockOf = useEveningBlock();
  const counted = useEveningCount()(evening);
  const poster = (): Poster => ({
    title: `${date} ${t(`titles.${kind}`)}`,
    subtitle: dotted(...day.within, day.title),
    blocks: [{ ...blockOf(evening, kind), title: undefined }],
    footnote: counted,
  });
  return (
    <ShareButton poster={poster} path={`/c/${club}/days/${day.id}?game=evening`} label={label} />
  );
}
