import { useTranslations } from "next-intl";
import type { Charge } from "../../../../../services/engine/history/fouls.ts";
import { type Texts, wordsOf } from "../../../../../services/engine/text.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { amount } from "../../../league/words.ts";

type Cost = Pick<Charge, "points" | "ifLost" | "dq">;

/** Such as "−1", "−1 won, −3 lost" or "DQ". */
export function useCostName(): (cost: Cost) => string {
  const t = useTranslations("fouls");
  return ({ points, ifLost, dq }) => {
    if (dq) return t("dq");
    if (ifLost === undefined) return amount(points);
    return t("byResult", { won: amount(points), lost: amount(ifLost) });
  };
}

export function useFoulName(texts: Texts): (charge: Charge) => string {
  const t = useTranslations("fouls");
  const say = useWording();
  return ({ name, reason }) => (name ? say(name) : (reason && wordsOf(reason, texts)) || t("foul"));
}
