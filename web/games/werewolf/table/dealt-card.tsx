import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { roleAt } from "../../../../services/games/werewolf/roles/index.ts";
import { cardAt } from "../../../../services/games/werewolf/rules/seats.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import { describeRule } from "../../../../services/games/werewolf/words/custom-rule.ts";
import { CardBack, RoleCard } from "../../../shared/art/role-card.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { emblemOf } from "../emblem.ts";

interface Props {
  seat: Seat;
  state: State;
  /** What else the seat knows. */
  children?: ReactNode;
}

/** A seat's card, with its side and a line on its skill. */
export function DealtCard({ seat, state, children }: Props): ReactNode {
  const t = useTranslations("table.card");
  const say = useWording();
  const role = roleAt(state, seat);
  if (!role) return <CardBack>{t("undealt")}</CardBack>;
  const rule = cardAt(state, seat)?.rule;
  const summary = rule ? describeRule(role.group, rule) : role.summary;
  return (
    <RoleCard
      label={t("title")}
      role={{ emblem: emblemOf(role.id), name: say(role.name) }}
      side={t(`sides.${role.group}`)}
      above={<small>{t("seat", { seat })}</small>}
    >
      <small role="note">{summary && say(summary)}</small>
      {children}
    </RoleCard>
  );
}
