import { CircleHelp } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { CommandOf } from "../../../../../services/games/sanguosha/rules/commands.ts";
import { livingFrom } from "../../../../../services/games/sanguosha/rules/seats.ts";
import type { State } from "../../../../../services/games/sanguosha/rules/state.ts";
import { seatName } from "../../../../../services/games/sanguosha/words/names.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Question, Seats, type WayBack } from "./question.tsx";

interface Props {
  /** Just before the death. */
  state: State;
  /** Who died, if only the killer is in question. */
  victim?: Seat;
  back: WayBack;
  above?: ReactNode;
  /** Offered until someone is picked. */
  actions?: ReactNode;
  onAnswer: (kill: CommandOf<"kill">) => void;
}

/** Two taps: who died, and by whose hand. */
export function DeathQuestion({ state, victim, back, above, actions, onAnswer }: Props): ReactNode {
  const t = useTranslations("sanguoshaConsole.death");
  const say = useWording();
  const [picked, setPicked] = useState<Seat>();
  const seat = victim ?? picked;

  if (seat === undefined) {
    const question = t("who", { order: state.deaths.length + 1 });
    return (
      <Question question={question} back={back} above={above} actions={actions}>
        <Seats
          state={state}
          pick={{ legal: livingFrom(state, 1), picked: [], onPick: setPicked }}
        />
      </Question>
    );
  }

  const unpick = (): void => setPicked(undefined);
  const answer = (killer: Seat | null): void => onAnswer({ type: "kill", seat, killer });
  const pick = {
    legal: livingFrom(state, 1),
    picked: [seat],
    onPick: (tapped: Seat) => (tapped === seat ? unpick() : answer(tapped)),
  };
  return (
    <Question
      question={t("killer", { name: say(seatName(state, seat)) })}
      back={victim ? back : { name: "undo", run: unpick }}
      above={above}
      actions={
        <Button icon={CircleHelp} onClick={() => answer(null)}>
          {t("noKiller")}
        </Button>
      }
    >
      <Seats state={state} pick={pick} />
    </Question>
  );
}
