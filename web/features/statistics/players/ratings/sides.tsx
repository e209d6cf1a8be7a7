import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useQuery } from "../../../../shared/address/query.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Segmented } from "../../../../shared/ui/segmented.tsx";
import { setFilter } from "../../../club/match-list/filter.ts";
import { useGameFigures } from "../../game.ts";

interface Sides {
  /** The one in the address. */
  readonly side: string;
  readonly nameOf: (side: string) => string;
}

export function useSide(): Sides {
  const t = useTranslations("people.ratings");
  const say = useWording();
  const { sides } = useGameFigures();
  const asked = useQuery(["side"]).side;
  return {
    side: Object.hasOwn(sides, asked) ? asked : "all",
    nameOf: (side) => (sides[side] ? say(sides[side]) : t("all")),
  };
}

export function SideChoice(): ReactNode {
  const t = useTranslations("people.ratings");
  const { side, nameOf } = useSide();
  const sides = ["all", ...Object.keys(useGameFigures().sides)];
  return (
    <Segmented
      label={t("side")}
      options={sides.map((value) => ({ value, label: nameOf(value) }))}
      value={side}
      onChange={(next) => setFilter({ side: next === "all" ? null : next })}
    />
  );
}
