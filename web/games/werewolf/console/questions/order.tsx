import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { SpeakingOrder } from "../../../../../services/games/werewolf/rules/day/speaking-order.ts";
import {
  directions,
  type SpeakingDirection,
} from "../../../../../services/games/werewolf/rules/stage.ts";
import { directionNames } from "../../../../../services/games/werewolf/words/names.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Segmented } from "../../../../shared/ui/segmented.tsx";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen } from "./question-screen.tsx";

interface Props {
  orders: readonly SpeakingOrder[];
  tools: ReactNode;
}

/** Two orders are two buttons. Where any seat may start, it is tapped on the table. */
export function Order({ orders, tools }: Props): ReactNode {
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
