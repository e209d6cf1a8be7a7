import { IdCard } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { DaySkill } from "../../../../../services/games/werewolf/roles/day-skill.ts";
import { leaders } from "../../../../../services/games/werewolf/rules/day/ballots.ts";
import {
  declaredTargetFault,
  mayBeDeclared,
  momentOf,
} from "../../../../../services/games/werewolf/rules/day/declarations.ts";
import { active, living } from "../../../../../services/games/werewolf/rules/seats.ts";
import { daySkillOf } from "../../../../../services/games/werewolf/rules/skills/index.ts";
import { seatList } from "../../../../../services/games/werewolf/words/seats.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { ballotArrows } from "../../table/arrows.ts";
import { useSession } from "../session.ts";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen } from "./question-screen.tsx";

/** A day skill that is being entered. With the roles hidden, its user has still to be tapped. */
export interface Declaring {
  readonly skill: DaySkill;
  readonly seat?: Seat;
}

/** With the roles hidden, every skill that the table has not seen used is offered. */
export function DaySkillButtons({ onStart }: { onStart: (use: Declaring) => void }): ReactNode {
  const say = useWording();
  const { hideRoles } = useSession();
  const { state, prompts, answer } = useQuestion();
  const known = prompts.filter((prompt) => prompt.type === "declare");
  const uses: Declaring[] = hideRoles
    ? mayBeDeclared(state, momentOf(state)).map((skill) => ({ skill }))
    : known.map(({ skill, seat }) => ({ skill: daySkillOf(skill), seat }));

  function start({ skill, seat }: Declaring): void {
    if (seat === undefined || skill.namesSeat) onStart({ skill, seat });
    else answer({ type: "declare", skill: skill.id, seat });
  }

  return uses.map((use) => (
    <Button key={use.skill.id} icon={IdCard} onClick={() => start(use)}>
      {say(use.skill.name)}
    </Button>
  ));
}

/** Asks for what a day skill still lacks: its user, then its target. */
export function Declare({ use, onLeave }: { use: Declaring; onLeave?: () => void }): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { state, answer } = useQuestion();
  const [seat, setSeat] = useState(use.seat);
  const { id, name, namesSeat } = use.skill;

  function onTap(tapped: Seat): void {
    if (seat !== undefined) answer({ type: "declare", skill: id, seat, target: tapped });
    else if (namesSeat) setSeat(tapped);
    else answer({ type: "declare", skill: id, seat: tapped });
  }

  const skill = say(name);
  const enabled = seat
    ? living(state).filter((target) => !declaredTargetFault(state, use.skill, seat, target))
    : active(state);
  return (
    <QuestionScreen
      question={seat ? t("declare.whom", { skill, seat }) : t("declare.who", { skill })}
      pick={{ enabled, onTap }}
    >
      {onLeave && <Button onClick={onLeave}>{t("back")}</Button>}
    </QuestionScreen>
  );
}

/** The pause before the ballots count. It comes whether or not anyone alive could make them void. */
export function ShownBallots(): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { state, answer } = useQuestion();
  const [declaring, setDeclaring] = useState<Declaring | null>(null);
  if (declaring) return <Declare use={declaring} onLeave={() => setDeclaring(null)} />;

  const { ballots = [], extra } = state.votes.at(-1) ?? {};
  const leading = leaders(ballots, extra);
  return (
    <QuestionScreen
      question={
        leading.length > 0
          ? t("vote.leading", { seats: say(seatList(leading)) })
          : t("vote.allAbstain")
      }
      arrows={ballotArrows(ballots)}
    >
      <DaySkillButtons onStart={setDeclaring} />
      <Button variant="primary" onClick={() => answer({ type: "pass" })}>
        {t("declare.stands")}
      </Button>
    </QuestionScreen>
  );
}
