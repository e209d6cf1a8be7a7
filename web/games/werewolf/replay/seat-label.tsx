import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { roleAt } from "../../../../services/games/werewolf/roles/index.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import styles from "../../../features/replay/seat-label.module.css";
import { Emblem } from "../../../shared/art/emblem.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { emblemOf } from "../emblem.ts";
import { toneAt } from "../table/seat-display.ts";
import { statusTags } from "../table/seat-tags.ts";

interface Props {
  seat: Seat;
  state: State;
}

/** A seat's number, in the colour and shape of what the state knows it to be. */
export function SeatChip({ seat, state }: Props): ReactNode {
  return (
    <span className={styles.chip} data-tone={toneAt(state, seat)}>
      {seat}
    </span>
  );
}

/** A seat with its player's name. Its role stands in where it has no player. */
export function SeatLabel(props: Props & { name: ReactNode; withRole?: boolean }): ReactNode {
  const { seat, state, name, withRole } = props;
  const t = useTranslations("table");
  const say = useWording();
  const role = roleAt(state, seat);
  const showsRole = role && (withRole || !name);
  return (
    <span className={styles.label}>
      <SeatChip seat={seat} state={state} />{" "}
      {(name || !showsRole) && <span className={styles.name}>{name ?? t("seat", { seat })}</span>}{" "}
      {showsRole && (
        <span className={styles.role} data-tone={toneAt(state, seat)}>
          <Emblem emblem={emblemOf(role.id)} />{" "}
          {[role, ...statusTags(state, seat)].map((each) => say(each.name)).join(" · ")}
        </span>
      )}
    </span>
  );
}
