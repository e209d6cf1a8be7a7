import { Hand } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { roleName } from "../../../../services/games/werewolf/roles/index.ts";
import { skillOf } from "../../../../services/games/werewolf/rules/skills/index.ts";
import { namedBy } from "../../../../services/games/werewolf/rules/skills/uses.ts";
import { isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import type { Act, State } from "../../../../services/games/werewolf/rules/state.ts";
import { findingNames } from "../../../../services/games/werewolf/words/names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { iconOf, inkOf } from "../table/icons.ts";
import type { SeatDisplay } from "../table/seat-display.ts";

/** A skill's icon and name, in its colour. */
export function ActLabel(props: { act: Act; state: State; children?: ReactNode }): ReactNode {
  const { skill } = props.act;
  const { board } = props.state;
  const say = useWording();
  const Icon = iconOf(skill, board);
  return (
    <span data-ink={inkOf(skill, board)}>
      <Icon />
      {say(skillOf(skill, board).name)}
      {props.children}
    </span>
  );
}

/** More would run into the next seat's. */
const mostNotes = 3;

/** By night, what is aimed at the seat. By day, what it is and what has been said of it. */
export function SeatNotes({ state, view }: { state: State; view: SeatDisplay }): ReactNode {
  const t = useTranslations("table");
  const say = useWording();
  const { seat, cause, candidacy, claimedRole, claimedCheck } = view;
  if (cause) return null;
  const aimed = state.acts.filter((act) => {
    return isNight(state) && act.round === state.round && namedBy(act).includes(seat);
  });
  const said = !isNight(state) && [
    candidacy && (
      <span key="candidacy">
        {candidacy === "standing" && <Hand />}
        {t(candidacy)}
      </span>
    ),
    claimedRole && <span key="role">{t("claims", { role: say(roleName(claimedRole)) })}</span>,
    claimedCheck && (
      <span key="check">
        {t("checked", { by: claimedCheck.by, finding: say(findingNames[claimedCheck.finding]) })}
      </span>
    ),
  ];
  const notes = [
    ...aimed.map((act, index) => <ActLabel key={index} act={act} state={state} />),
    ...view.tags.map(({ name }) => <span key={name.en}>{say(name)}</span>),
    ...(said || []),
  ];
  return notes.filter(Boolean).slice(0, mostNotes);
}
