import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { textLimits } from "../../../../../services/engine/text.ts";
import { customName } from "../../../../../services/engine/typed-name.ts";
import type { SkillId } from "../../../../../services/games/werewolf/roles/skill.ts";
import type {
  Command,
  SeatChoices,
} from "../../../../../services/games/werewolf/rules/commands.ts";
import { werewolf } from "../../../../../services/games/werewolf/rules/game.ts";
import {
  awakeAt,
  currentCall,
  isBlocked,
} from "../../../../../services/games/werewolf/rules/night/calls.ts";
import type { PromptOf } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { skillOf } from "../../../../../services/games/werewolf/rules/skills/index.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import { freshDice } from "../../../../shared/fresh-dice.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { TextField } from "../../../../shared/ui/field.tsx";
import { type Arrow, nightArrows } from "../../table/arrows.ts";
import { arrowIcons } from "../../table/icons.ts";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen } from "./question-screen.tsx";

interface PackProps {
  prompt: PromptOf<"pack-picks">;
  onLeave: () => void;
}

/** The lot is the judge's to draw, and drawing it here keeps the night going with no connection. */
function withLot(state: State, command: Command): Command {
  const context = { now: new Date().toISOString(), dice: freshDice };
  const decision = werewolf.decide(state, command, context);
  return decision.ok ? werewolf.withDraws(command, decision.facts) : command;
}

/** Each wolf's pick in turn, for the house rule to settle. */
function PackPicks({ prompt, onLeave }: PackProps): ReactNode {
  const t = useTranslations("console");
  const { state, answer } = useQuestion();
  const [picks, setPicks] = useState<SeatChoices>({});
  const [wolf = 0, ...later] = prompt.pack.filter((seat) => !(seat in picks));

  function onTap(target: Seat | null): void {
    const all = { ...picks, [wolf]: target };
    if (later.length > 0) setPicks(all);
    else answer(withLot(state, { type: "pack-picks", picks: all }));
  }

  const arrows = Object.entries(picks).flatMap(([from, to]): Arrow[] => {
    return to === null ? [] : [{ kind: "knife", from: Number(from), to }];
  });
  return (
    <QuestionScreen
      secret
      question={t("call.pick", { seat: wolf })}
      arrows={arrows}
      pick={{ enabled: prompt.targets, onTap }}
    >
      <Button onClick={onLeave}>{t("back")}</Button>
      <Button onClick={() => onTap(null)}>{t("call.pass.knife")}</Button>
    </QuestionScreen>
  );
}

/** A role's turn at night. A role with one skill takes one tap; with two, it first picks which. */
export function NightCall(): ReactNode {
  const t = useTranslations("console.call");
  const { state, prompts, offered, answer, live, previous } = useQuestion();
  const [chosen, setChosen] = useState<SkillId | null>(null);
  const [disagreeing, setDisagreeing] = useState(false);
  const [doing, setDoing] = useState("");
  const call = currentCall(state);
  const say = useWording();
  const pack = offered("pack-picks");
  if (!call) return null;
  if (pack && disagreeing) return <PackPicks prompt={pack} onLeave={() => setDisagreeing(false)} />;

  const usable = prompts.filter((prompt) => prompt.type === "act");
  const hasChoice = call.skills.length > 1;
  const aimed = hasChoice ? usable.find(({ skill }) => skill === chosen) : usable[0];
  const isOut = awakeAt(state, call).length === 0;
  const isStopped = isBlocked(state, call);
  const isCustom = customName(call.role.id) !== null && !isOut;
  const act = (skill: SkillId, target: Seat): void => answer({ type: "act", skill, target });
  const toggle = (skill: SkillId): void => setChosen(skill === chosen ? null : skill);

  function question(): string {
    if (aimed) return say(skillOf(aimed.skill).labels.ask);
    if (isOut) return t("roleIsOut");
    if (isStopped) return t("blocked");
    if (isCustom) return t("custom");
    return t(usable.length > 0 ? "which" : "nothingToEnter");
  }

  const skills = usable.map(({ skill, targets: [only, ...others] }) => {
    const forced = others.length === 0 ? only : undefined;
    return (
      <Button
        key={skill}
        icon={arrowIcons[skill]}
        aria-pressed={skill === chosen}
        onClick={() => (forced ? act(skill, forced) : toggle(skill))}
      >
        {say(skillOf(skill).labels.verb)}
      </Button>
    );
  });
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
  const [first] = usable;
  const selected = !live && previous?.type === "act" && previous.target ? [previous.target] : [];
  return (
    <QuestionScreen
      secret
      question={question()}
      arrows={nightArrows(state)}
      pick={aimed && { enabled: aimed.targets, selected, onTap: (seat) => act(aimed.skill, seat) }}
      tools={isCustom && live && field}
    >
      {hasChoice && skills}
      {pack && <Button onClick={() => setDisagreeing(true)}>{t("disagree")}</Button>}
      {offered("pass") && (
        <Button
          variant={first ? "plain" : "primary"}
          onClick={() => answer({ type: "pass" }, doing.trim())}
        >
          {first ? say(skillOf(first.skill).labels.pass) : t("goOn")}
        </Button>
      )}
    </QuestionScreen>
  );
}
