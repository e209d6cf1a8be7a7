import { Hand, type LucideIcon, Skull, Star } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { roleName } from "../../../../services/games/werewolf/roles/index.ts";
import { causeNames, findingNames } from "../../../../services/games/werewolf/words/names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import type { Tone } from "../../../shared/ui/tag.tsx";
import type { SeatDisplay } from "./seat-display.ts";
import styles from "./seat-pins.module.css";

interface PinProps {
  icon?: LucideIcon | undefined;
  className?: string | undefined;
  tone?: Tone | undefined;
  children: string;
}

function Pin({ icon: Icon, className, tone, children }: PinProps): ReactNode {
  return (
    <span className={className} data-tone={tone} data-icon={Icon ? "" : undefined}>
      {Icon && <Icon />}
      <span>{children} </span>
    </span>
  );
}

/** The small labels along a card's top edge. Short of room, those with an icon lose their words. */
export function SeatPins({ view }: { view: SeatDisplay }): ReactNode {
  const t = useTranslations("table");
  const say = useWording();
  const { cause, candidacy, claimedRole, claimedCheck } = view;
  return (
    <span className={styles.pins}>
      {view.sheriff && (
        <Pin icon={Star} className={styles.badge}>
          {t("sheriff")}
        </Pin>
      )}
      {cause && (
        <Pin icon={Skull} className={styles.dead}>
          {say(causeNames[cause])}
        </Pin>
      )}
      {view.tags.map(({ name, tone, icon }) => (
        <Pin key={name.en} icon={icon} tone={tone}>
          {say(name)}
        </Pin>
      ))}
      {!cause && view.flipped && <Pin>{t("flipped")}</Pin>}
      {!cause && candidacy && (
        <Pin icon={candidacy === "standing" ? Hand : undefined} className={styles[candidacy]}>
          {t(candidacy)}
        </Pin>
      )}
      {claimedRole && <Pin>{t("claims", { role: say(roleName(claimedRole)) })}</Pin>}
      {claimedCheck && (
        <Pin>
          {t("checked", { by: claimedCheck.by, finding: say(findingNames[claimedCheck.finding]) })}
        </Pin>
      )}
    </span>
  );
}
