import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { textLimits } from "../../../../../../services/engine/text.ts";
import { customName } from "../../../../../../services/engine/typed-name.ts";
import type { SkillId } from "../../../../../../services/games/werewolf/roles/skill.ts";
import {
  awakeAt,
  type NightCall as Call,
  isBlocked,
} from "../../../../../../services/games/werewolf/rules/night/calls.ts";
import type { PromptOf } from "../../../../../../services/games/werewolf/rules/prompts.ts";
import { seatOf } from "../../../../../../services/games/werewolf/rules/seats.ts";
import { skillOf } from "../../../../../../services/games/werewolf/rules/skills/index.ts";
import type { State } from "../../../../../../services/games/werewolf/rules/state.ts";
import { useWording } from "../../../../../shared/i18n/wording.ts";
import { Button } from "../../../../../shared/ui/button.tsx";
import { TextField } from "../../../../../shared/ui/field.tsx";
import { nightArrows } from "../../../table/arrows.ts";
import { useQuestion } from "../question-context.tsx";
import { QuestionScreen } from "../question-screen.tsx";
import { PackPicks } from "./pack-picks.tsx";
import { SkillButtons } from "./skill-buttons.tsx";
import { useNaming } from "./use-naming.tsx";

type Idleness =
  "nobodyWakes" | "spare" | "roleIsOut" | "blocked" | "noSkill" | "custom" | "nothingToEnter";

/** Why no skill is offered at a call. */
function idlenessAt(state: State, call: Call): Idleness {
  const { id } = call.role;
  if (awakeAt(state, call).length === 0) {
    if (call.wakes) return "nobodyWakes";
    return state.spare.includes(id) && seatOf(state, id) === undefined ? "spare" : "roleIsOut";
  }
  if (isBlocked(state, call)) return "blocked";
  if (call.skills.length > 0) return "noSkill";
  return customName(id) !== null ? "custom" : "nothingToEnter";
}

function namesSeats({ count }: PromptOf<"act">): boolean {
  return count?.most !== 0;
}

/** A turn at night. With one skill, its seats are tapped at once; with two, the skill comes first. */
export function NightCall({ call }: { call: Call }): ReactNode {
  const t = useTranslations("console.call");
  const say = useWording();
  const { state, prompts, offered, answer, live } = useQuestion();
  const [chosen, setChosen] = useState<SkillId | null>(null);
  const [disagreeing, setDisagreeing] = useState(false);
  const [doing, setDoing] = useState("");
  const usable = prompts.filter((prompt) => prompt.type === "act");
  const hasChoice = call.skills.length > 1;
  const aimed = usable.find(
    (prompt) => namesSeats(prompt) && (!hasChoice || prompt.skill === chosen),
  );
  const naming = useNaming(call, aimed);
  const pack = offered("pack-picks");
  if (pack && disagreeing) return <PackPicks prompt={pack} onLeave={() => setDisagreeing(false)} />;

  const [first] = usable;
  const labels = first && skillOf(first.skill, state.board).labels;
  const idleness = labels ? null : idlenessAt(state, call);

  function question(): string {
    if (naming) return naming.question;
    return labels && !usable.some(namesSeats) ? say(labels.ask) : t(idleness ?? "which");
  }

  const field = (
    <TextField
      label={t("doing")}
      placeholder={t("doing")}
      hideLabel
      maxLength={textLimits.note}
      value={doing}
      onChange={(event) => setDoing(event.target.value)}
    />
  );
  const withButtons = usable.filter((prompt) => hasChoice || prompt !== aimed);
  return (
    <QuestionScreen
      secret
      question={question()}
      arrows={nightArrows(state)}
      pick={naming?.pick}
      onUndo={naming?.undo}
      tools={idleness === "custom" && live && field}
    >
      {withButtons.map((prompt) => (
        <SkillButtons
          key={prompt.skill}
          prompt={prompt}
          chosen={prompt === aimed}
          onChoose={setChosen}
        />
      ))}
      {pack && <Button onClick={() => setDisagreeing(true)}>{t("disagree")}</Button>}
      {offered("pass") && (
        <Button
          variant={labels ? "plain" : "primary"}
          onClick={() => answer({ type: "pass" }, doing.trim())}
        >
          {labels ? say(labels.pass) : t("goOn")}
        </Button>
      )}
      {naming?.enough}
    </QuestionScreen>
  );
}
