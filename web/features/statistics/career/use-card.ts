import { useTranslations } from "next-intl";
import type { Career } from "../../../../services/league/profiles/replies.ts";
import { dataAsOf } from "../../../shared/address/host.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import type { PosterCard } from "../../../shared/share/card.ts";
import { sealKinds } from "../../../shared/ui/honours.tsx";
import { dateOfPlay } from "../../judge/new-match/draft.ts";
import { type Achievements, useMainFigures, useTitleWords } from "./words.ts";

const mostTitles = 3;

type Common = Pick<PosterCard, "date" | "figures" | "titles" | "seals">;

/** What a player's card and a team's have alike. Nobody would post how often they took the blame. */
export function useCard(): (
  of: Achievements & Pick<Career, "titles">,
  kind: "player" | "team",
) => Common {
  const t = useTranslations("career");
  const day = useDay();
  const mainFigures = useMainFigures();
  const titleWords = useTitleWords();
  return (of, kind) => ({
    date: day(dateOfPlay(dataAsOf())),
    figures: mainFigures(of, kind),
    titles: of.titles
      .toSorted((one, other) => one.rank - other.rank)
      .slice(0, mostTitles)
      .map((title) => titleWords(title, kind)),
    seals: (["mvp", "svp"] as const)
      .filter((award) => of.tally[award] > 0)
      .map((award) => ({
        kind: sealKinds[award],
        name: t(`awards.${award}`),
        count: of.tally[award],
      })),
  });
}
