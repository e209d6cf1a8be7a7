import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { livingFrom } from "../../../../../services/games/sanguosha/rules/seats.ts";
import type { GeneralId } from "../../../../../services/games/sanguosha/rules/state.ts";
import styles from "../console.module.css";
import { useSession } from "../session.ts";
import {
  askedIdentities,
  blankCasting,
  type Casting,
  castOf,
  takenBack,
  withCasting,
} from "./casting.ts";
import { GeneralQuestion } from "./general-question.tsx";
import { Question, Seats, type WayBack } from "./question.tsx";

interface Props {
  casting: Casting;
  onChange: (casting: Casting) => void;
}

/** The identities, then each seat's general. The last tap enters them all. */
export function CastQuestion({ casting, onChange }: Props): ReactNode {
  const t = useTranslations("sanguoshaConsole.identity");
  const { record, enter } = useSession();
  const { holders, generals } = casting;
  const state = withCasting(record.state, casting);
  const asked = askedIdentities(state);
  const identity = asked[holders.length];
  const back: WayBack = {
    name: "undo",
    run: holders.length > 0 ? () => onChange(takenBack(casting)) : undefined,
  };

  function choose(general: GeneralId): void {
    const next = { holders, generals: [...generals, general] };
    const players = castOf(withCasting(record.state, next));
    if (players.length < state.players.length) onChange(next);
    else if (enter({ type: "cast", players })) onChange(blankCasting);
  }

  if (!identity) {
    return (
      <GeneralQuestion state={state} seat={generals.length + 1} back={back} onChoose={choose} />
    );
  }
  const count = asked.filter((each) => each === identity).length;
  const place = holders.length - asked.indexOf(identity) + 1;
  const pick = {
    legal: livingFrom(state, 1).filter((seat) => !holders.includes(seat)),
    picked: [],
    onPick: (seat: Seat) => onChange({ holders: [...holders, seat], generals }),
  };
  return (
    <Question
      question={t("who", { identity, count, place })}
      back={back}
      above={<p className={styles.hint}>{t("hint")}</p>}
    >
      <Seats state={state} pick={pick} />
    </Question>
  );
}
