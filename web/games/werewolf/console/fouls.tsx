import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { Charge } from "../../../../services/engine/history/fouls.ts";
import { findPrompt, judgePrompts } from "../../../../services/games/werewolf/rules/prompts.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import type { ListedFoul } from "../../../../services/league/regulations/replies.ts";
import { FoulDialog } from "../../../features/judge/console/fouls/foul-dialog.tsx";
import { FreshFoul } from "../../../features/judge/console/fouls/given-fouls.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { useSession } from "./session.ts";

function mayDisqualify(state: State, seat: Seat): boolean {
  return findPrompt(judgePrompts(state), "disqualify")?.seats.includes(seat) ?? false;
}

interface Props {
  seat: Seat | null;
  held: boolean;
  list: readonly ListedFoul[];
}

/** A DQ moves a seat out, so it is confirmed first. A seat that is out already only loses its points. */
export function Fouls(props: Props): ReactNode {
  const { record, enter, start, open } = useSession();
  function give(charge: Charge): void {
    if (charge.dq && mayDisqualify(record.state, charge.seat)) {
      start({ name: "out-of-turn", type: "disqualify", charge });
      return;
    }
    enter({ type: "give-foul", ...charge });
    open(null);
  }
  return <FoulDialog {...props} onCharge={give} />;
}

export function LatestFoul(): ReactNode {
  const t = useTranslations("fouls");
  const { state } = useSession().record;
  const playsOn = (seat: Seat): boolean => {
    return !state.ending && !state.deaths.some((death) => death.seat === seat);
  };
  return (
    <FreshFoul
      note={({ dq, stepAt, seat }) => {
        return dq && !stepAt && playsOn(seat) && <Notice>{t("stillIn")}</Notice>;
      }}
    />
  );
}
