import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useQuery } from "../../address/query.ts";
import { useWording } from "../../i18n/wording.ts";
import { setFilter } from "../../match-list/filter.ts";
import { useGame } from "../../statistics/use-game.ts";
import { Segmented } from "../../ui/segmented.tsx";

interface Sides {
  /** The one in the address. */
  readonly side: string;
  readonly nameOf: (side: string) => string;
}

export function useSide(): Sides {
  const t = useTranslations("people.ratings");
  const say = useWording();
  const { sides } = useGame();
  const asked = useQuery(["side"]).side;
  return {
    side: Object.hasOwn(sides, asked) ? asked : "all",
    nameOf: (side) => (sides[side] ? say(sides[side]) : t("all")),
  };
}

export function SideChoice(): ReactNode {
  const t = useTranslations("people.ratings");
  const { side, nameOf } = useSide();
  const sides = ["all", ...Object.keys(useGame().sides)];
  return (
    <Segmented
      label={t("side")}
      options={sides.map((value) => ({ value, label: nameOf(value) }))}
      value={side}
      onChange={(next) => setFilter({ side: next === "all" ? null : next })}
    />
  );
}
