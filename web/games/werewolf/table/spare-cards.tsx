import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { roleName } from "../../../../services/games/werewolf/roles/index.ts";
import { spareCount } from "../../../../services/games/werewolf/rules/board.ts";
import { cardOf } from "../../../../services/games/werewolf/rules/seats.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import { Emblem } from "../../../shared/art/emblem.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Tag } from "../../../shared/ui/tag.tsx";
import { emblemOf } from "../emblem.ts";
import { groupTones } from "./seat-display.ts";
import styles from "./spare-cards.module.css";

/** The cards that were not dealt: by name where the state knows them, and else by number. */
export function SpareCards({ state }: { state: State }): ReactNode {
  const t = useTranslations("table");
  const say = useWording();
  const count = spareCount(state.board);
  if (count === 0) return null;
  return (
    <p className={styles.spare}>
      {t("spare")} {state.spare.length === 0 && <Tag>{t("faceDown", { count })}</Tag>}
      {state.spare.map((role, place) => (
        <Tag key={place} tone={groupTones[cardOf(state, role)?.group ?? "villager"]}>
          <Emblem emblem={emblemOf(role)} /> {say(roleName(role))}
        </Tag>
      ))}
    </p>
  );
}
