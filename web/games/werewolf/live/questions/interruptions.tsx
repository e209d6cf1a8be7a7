import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { DaySkill } from "../../../../../services/games/werewolf/roles/day-skill.ts";
import { rolesOnBoard } from "../../../../../services/games/werewolf/rules/abilities.ts";
import {
  mayBeDeclared,
  momentOf,
} from "../../../../../services/games/werewolf/rules/day/declarations.ts";
import {
  allowsExplosion,
  mayBeDuel,
  mayBeTake,
} from "../../../../../services/games/werewolf/rules/day/interruptions.ts";
import { findPrompt } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { active, isBarred, living } from "../../../../../services/games/werewolf/rules/seats.ts";
import { current } from "../../../../../services/games/werewolf/rules/stage.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { useLiveMatch } from "../use-live-match.ts";
import { Interruption, type Move } from "./interruption.tsx";

function mayBeExplosion(state: State): boolean {
  const now = current(state);
  return now.name === "speeches" && allowsExplosion(now) && !isBarred(state, "explosion");
}

/** The day skills for which anyone might now show a card. In the speeches they wait for the order. */
function mayBeShown(state: State): DaySkill[] {
  const now = current(state);
  const isOpen = now.name === "ballots" || (now.name === "speeches" && now.order !== null);
  return isOpen ? mayBeDeclared(state, momentOf(state)) : [];
}

function useMoves(seat: Seat): Move[] {
  const t = useTranslations("live");
  const say = useWording();
  const { common, promptsOf } = useLiveMatch();
  const { state } = common;
  const prompts = promptsOf(seat);
  const others = (seats: readonly Seat[]): Seat[] => seats.filter((other) => other !== seat);

  function plain(type: "withdraw" | "call-pk" | "duel" | "explode"): Omit<Move, "commandOf"> {
    const works = findPrompt(prompts, type) !== undefined;
    const title = t(`${type}.title`, { seat });
    return { verb: t(`${type}.verb`), title, hints: [t(`${type}.hint`)], works };
  }

  function declaration(skill: DaySkill): Move {
    const role = rolesOnBoard(state).find(({ daySkills }) => daySkills?.includes(skill));
    const name = role ? say(role.name) : "";
    return {
      // Beside the other buttons of the speeches, there is room for one word.
      verb: skill.moment === "speeches" ? t("declare.verb", { role: name }) : say(skill.name),
      title: t("declare.title", { seat, skill: say(skill.name) }),
      hints: [
        ...(role?.summary ? [say(role.summary)] : []),
        t("declare.hint", { role: name.toLowerCase() }),
      ],
      deed: say(skill.name),
      ...(skill.namesSeat && { targets: others(active(state)), needsTarget: true }),
      works: prompts.some((prompt) => prompt.type === "declare" && prompt.skill === skill.id),
      commandOf: (target) => ({ type: "declare", skill: skill.id, seat, target }),
    };
  }

  const known: Move[] = [
    { ...plain("withdraw"), commandOf: () => ({ type: "withdraw", seat }) },
    { ...plain("call-pk"), commandOf: () => ({ type: "call-pk" }) },
  ];
  const duel: Move = {
    ...plain("duel"),
    targets: others(living(state)),
    needsTarget: true,
    commandOf: (target = 0) => ({ type: "duel", seat, target }),
  };
  const takes = findPrompt(prompts, "explode")?.takers.includes(seat);
  const explosion: Move = {
    ...plain("explode"),
    ...(mayBeTake(state) && {
      hints: [t("explode.hint"), t("explode.take")],
      targets: others(living(state)),
    }),
    commandOf: (take) => ({ type: "explode", seat, ...(takes && take && { take }) }),
  };
  if (!active(state).includes(seat)) return [];
  return [
    ...known.filter(({ works }) => works),
    ...mayBeShown(state).map(declaration),
    ...(mayBeDuel(state) ? [duel] : []),
    ...(mayBeExplosion(state) ? [explosion] : []),
  ];
}

/** With `alike`, every seat in play has the same buttons, or a glance would find who can use them. */
export function Interruptions({ seat, alike }: { seat: Seat; alike: boolean }): ReactNode {
  const moves = useMoves(seat).filter(({ works }) => alike || works);
  return moves.map((move) => <Interruption key={move.verb} move={move} seat={seat} />);
}
