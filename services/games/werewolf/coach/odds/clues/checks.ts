import type { Seat } from "../../../../../engine/contract.ts";
import { roleAt } from "../../../roles/index.ts";
import type { Skill } from "../../../roles/skill.ts";
import { shownBy } from "../../../rules/night/findings.ts";
import { skillOf } from "../../../rules/skills/index.ts";
import type { Act } from "../../../rules/state.ts";
import { skillsOn } from "../board-skills.ts";
import { along, type Clue } from "./clue.ts";
import { beforeDq, type ClueReader, holding, isPowerless, not, type SeatTest } from "./reader.ts";

function showing(skill: Skill, { finding, role }: Act, isReversed: boolean): SeatTest {
  return (probe, seat) => {
    const shown = shownBy(probe, skill, seat);
    if (skill.shows === "side") return (shown.finding === finding) !== isReversed;
    // Whether he could be posing as just this role is a matter for the night.
    return shown.role === role || (skill.shows === "pose" && !!roleAt(probe, seat)?.posesAs);
  };
}

/** The answer is the named seat's, unless one who could move the check was there to do it. */
function answered(read: ClueReader, awake: readonly Seat[], act: Act, test: SeatTest): Clue {
  const { state } = read;
  const effect = { act, skill: skillOf(act.skill, state.board), seats: [act.target] };
  const moved = skillsOn(state).flatMap(({ skill, call }): Clue => {
    const landings = skill.odds.leeway?.(state)?.moves?.(state, effect) ?? [];
    if (landings.length === 0) return [];
    const mover = read.some(awake, beforeDq(holding(call.role.id)));
    return landings.length === 1 ? along(read.each(landings, test).flat(), mover) : mover;
  });
  return [...read.each([act.target], test), ...moved];
}

/** What the viewer's own check or question showed. `awake` are those who were alive at nightfall. */
export function answerClues(read: ClueReader, awake: readonly Seat[], act: Act): Clue[] {
  const skill = skillOf(act.skill, read.state.board);
  const asked = skillsOn(read.state).find((each) => each.skill.id === skill.odds.yesMeans);
  if (asked && act.answer) return [read.some(awake, beforeDq(holding(asked.call.role.id)))];
  if (!skill.shows) return [];

  const [user = 0] = act.seats;
  const own = read.forms.known.roles[user] ?? "";
  const may = (test: SeatTest): boolean => read.cards(user, test).roles.includes(own);
  const mayLie = skill.shows === "side" && may(isPowerless);
  const mayNotLie = !mayLie || may(not(isPowerless));
  if (mayLie && mayNotLie) return [];
  return [answered(read, awake, act, showing(skill, act, mayLie))];
}
