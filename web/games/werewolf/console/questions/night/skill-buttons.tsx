import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { roleName } from "../../../../../../services/games/werewolf/roles/index.ts";
import type { SkillId } from "../../../../../../services/games/werewolf/roles/skill.ts";
import type { PromptOf } from "../../../../../../services/games/werewolf/rules/prompts.ts";
import {
  seatCountOf,
  skillOf,
} from "../../../../../../services/games/werewolf/rules/skills/index.ts";
import { useWording } from "../../../../../shared/i18n/wording.ts";
import { Button } from "../../../../../shared/ui/button.tsx";
import { iconOf } from "../../../table/icons.ts";
import { useQuestion } from "../question-context.tsx";

interface Props {
  prompt: PromptOf<"act">;
  chosen: boolean;
  onChoose: (skill: SkillId | null) => void;
}

/** Uses a skill at one tap where there is no seat to choose. Otherwise it takes the skill in hand. */
export function SkillButtons({ prompt, chosen, onChoose }: Props): ReactNode {
  const t = useTranslations("console.call");
  const say = useWording();
  const { state, answer } = useQuestion();
  const skill = skillOf(prompt.skill, state.board);
  const act = { type: "act", skill: skill.id } as const;
  const verb = say(skill.labels.verb);

  if (skill.cards) {
    return [...new Set(skill.cards(state))].map((card) => (
      <Button
        key={card}
        disabled={!prompt.cards?.includes(card)}
        onClick={() => answer({ ...act, card })}
      >
        {say(roleName(card))}
      </Button>
    ));
  }
  if (seatCountOf(skill).most === 0) return <Button onClick={() => answer(act)}>{verb}</Button>;

  const icon = iconOf(skill.id, state.board);
  const [target, ...others] = prompt.targets;
  if (target && others.length === 0) {
    return (
      <Button icon={icon} onClick={() => answer({ ...act, target })}>
        {t("onSeat", { verb, seat: target })}
      </Button>
    );
  }
  return (
    <Button icon={icon} aria-pressed={chosen} onClick={() => onChoose(chosen ? null : skill.id)}>
      {say(skill.name)}
    </Button>
  );
}
