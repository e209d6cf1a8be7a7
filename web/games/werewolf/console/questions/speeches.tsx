import { Bomb, Mic, Swords } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { SpeakingOrder } from "../../../../../services/games/werewolf/rules/day/speaking-order.ts";
import { isSilenced } from "../../../../../services/games/werewolf/rules/day/speeches.ts";
import {
  directions,
  type SpeakingDirection,
  type Speeches as SpeechesStage,
} from "../../../../../services/games/werewolf/rules/stage.ts";
import { directionNames } from "../../../../../services/games/werewolf/words/names.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Segmented } from "../../../../shared/ui/segmented.tsx";
import type { Aim } from "../../table/claim-buttons.tsx";
import { CallPk } from "./call-pk.tsx";
import { ClaimButtons, ClaimTarget } from "./claims.tsx";
import { DaySkillButtons, Declare, type Declaring } from "./day-skills.tsx";
import { interruptionScreens, interruptions, useInterruptions } from "./interruptions.tsx";
import { useQuestion } from "./question-context.tsx";
import { Choices, QuestionScreen } from "./question-screen.tsx";
import { Timer } from "./timer.tsx";

interface OrderProps {
  orders: readonly SpeakingOrder[];
  tools: ReactNode;
}

/** Two orders are two buttons. Where any seat may start, it is tapped on the table. */
function Order({ orders, tools }: OrderProps): ReactNode {
  const t = useTranslations("console.speeches");
  const say = useWording();
  const { answer } = useQuestion();
  const [chosen, setChosen] = useState<SpeakingDirection>(orders[0]?.direction ?? "up");
  const order = (first: Seat, direction: SpeakingDirection): void => {
    answer({ type: "order", first, direction });
  };

  if (orders.length <= directions.length) {
    return (
      <QuestionScreen question={t("order")} tools={tools}>
        {orders.map(({ first, direction }) => (
          <Button key={direction} variant="primary" onClick={() => order(first, direction)}>
            {t("from", { seat: first, direction: say(directionNames[direction]) })}
          </Button>
        ))}
      </QuestionScreen>
    );
  }
  const startsFor = (wanted: SpeakingDirection): Seat[] => {
    return orders.filter(({ direction }) => direction === wanted).map(({ first }) => first);
  };
  return (
    <QuestionScreen
      question={t("first")}
      pick={{ enabled: startsFor(chosen), onTap: (first) => order(first, chosen) }}
      tools={tools}
    >
      <Segmented
        label={t("direction")}
        options={directions.map((value) => {
          return { value, label: say(directionNames[value]), disabled: !startsFor(value).length };
        })}
        value={chosen}
        onChange={setChosen}
      />
    </QuestionScreen>
  );
}

const icons = { withdraw: undefined, explode: Bomb, duel: Swords };

export function Speeches({ speeches }: { speeches: SpeechesStage }): ReactNode {
  const t = useTranslations("console.speeches");
  const { state, offered, answer, previous, live } = useQuestion();
  const [interruption, setInterruption] = useState(() => {
    return live ? undefined : interruptions.find((type) => type === previous?.type);
  });
  const [aim, setAim] = useState<Aim | null>(null);
  const [declaring, setDeclaring] = useState<Declaring | null>(null);
  const possible = useInterruptions();
  const speaker = speeches.spoken.at(-1);
  if (interruption) {
    const Interrupt = interruptionScreens[interruption];
    return <Interrupt onLeave={() => setInterruption(undefined)} />;
  }
  if (declaring) return <Declare use={declaring} onLeave={() => setDeclaring(null)} />;
  if (aim && speaker) return <ClaimTarget seat={speaker} aim={aim} onLeave={() => setAim(null)} />;

  const { next = null, seats = [] } = offered("speak") ?? {};
  const orders = speaker ? undefined : offered("order")?.orders;
  const close = (): void => answer({ type: "close-speeches" });
  const tools = (
    <>
      {speaker && <ClaimButtons seat={speaker} onAim={setAim} />}
      <Choices>
        {possible.map((type) => (
          <Button key={type} icon={icons[type]} onClick={() => setInterruption(type)}>
            {t(type)}
          </Button>
        ))}
        <DaySkillButtons onStart={setDeclaring} />
        {(!live || speaker === state.sheriff) && <CallPk />}
        {(next || orders) && <Button onClick={close}>{t("close")}</Button>}
      </Choices>
    </>
  );
  if (orders) return <Order orders={orders} tools={tools} />;

  const manner = speaker && isSilenced(state, speeches, speaker) ? "silenced" : "speaking";
  return (
    <QuestionScreen
      question={speaker ? t(manner, { seat: speaker }) : t(next ? "ready" : "noSpeakers")}
      pick={{ enabled: seats, onTap: (seat) => answer({ type: "speak", seat }) }}
      centre={live && speaker && <Timer />}
      tools={tools}
    >
      {next ? (
        <Button variant="primary" icon={Mic} onClick={() => answer({ type: "speak", seat: next })}>
          {t("next", { seat: next })}
        </Button>
      ) : (
        <Button variant="primary" onClick={close}>
          {t("close")}
        </Button>
      )}
    </QuestionScreen>
  );
}
