import { Hand, Skull, Star } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { roleName } from "../../../services/games/werewolf/roles/index.ts";
import { causeNames, findingNames } from "../../../services/games/werewolf/words/names.ts";
import { useWording } from "../../i18n/wording.ts";
import styles from "./seat-pins.module.css";
import type { SeatView } from "./seat-view.ts";

/** The small labels along a card's top edge. Those that do not fit are the later ones. */
export function SeatPins({ view }: { view: SeatView }): ReactNode {
  const t = useTranslations("table");
  const say = useWording();
  const { cause, candidacy, claimedRole, claimedCheck } = view;
  return (
    <span className={styles.pins}>
      {view.sheriff && (
        <span className={styles.badge}>
          <Star /> {t("sheriff")}{" "}
        </span>
      )}
      {cause && (
        <span className={styles.dead}>
          <Skull /> {say(causeNames[cause])}{" "}
        </span>
      )}
      {!cause && view.flipped && <span>{t("flipped")} </span>}
      {!cause && candidacy && (
        <span className={styles[candidacy]}>
          {candidacy === "standing" && <Hand />} {t(candidacy)}{" "}
        </span>
      )}
      {claimedRole && <span>{t("claims", { role: say(roleName(claimedRole)) })} </span>}
      {!cause && claimedCheck && (
        <span>
          {t("checked", { by: claimedCheck.by, finding: say(findingNames[claimedCheck.finding]) })}
        </span>
      )}
    </span>
  );
}
