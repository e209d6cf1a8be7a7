import type { Seat } from "../../../../../engine/contract.ts";
import type { Leeway } from "../../../roles/odds.ts";
import type { RoleId } from "../../../roles/role.ts";
import type { Skill } from "../../../roles/skill.ts";
import { isHeld, type NightCall, nightOrder } from "../../../rules/night/calls.ts";
import { living } from "../../../rules/seats.ts";
import { skillOf } from "../../../rules/skills/index.ts";
import type { Act, State } from "../../../rules/state.ts";
import { hasRoleWith, mayBlock, turnersOn } from "../board-skills.ts";
import { memo } from "../memo.ts";
import type { Observations } from "../observations.ts";
import type { SeenRound } from "../rounds.ts";
import { type DayEvidence, evidenceIn } from "./evidence.ts";
import { hurtIn, involvedIn, ownActs, ownTargets, struckIn, union } from "./involved.ts";
import { bystander } from "./past.ts";

// Nearly every skill may go unused, so a hidden use is worth trying only where it could explain
// something that was seen. That leaves a handful of ways to play a night.

/** With this many, a skill that must be used can name one that is not its holder, last night's or tomorrow's. */
const enoughBystanders = 4;

export interface NightPlan {
  readonly round: SeenRound;
  /** As the viewer knew it at nightfall, with what seats became in the night. */
  readonly table: State;
  /** Zero for a spectator. */
  readonly viewer: Seat;
  readonly evidence: DayEvidence;
  /** Those that could matter, in order. */
  readonly calls: readonly NightCall[];
  /** The seats whose fate tonight the viewer knows something of. */
  readonly involved: readonly Seat[];
  readonly struck: readonly Seat[];
  /** The skills of a call whose hidden use is tried. */
  tried(call: NightCall): readonly Skill[];
  /** The targets worth trying for a hidden use of a skill. */
  targets(skill: Skill): readonly Seat[];
  /** Whether a card could have been learned tonight, rather than as well on night 1. */
  readonly learns: boolean;
  /** The cards that the viewer was shown as poses, on any night. */
  readonly poses: readonly RoleId[];
  /** Whether a pose that the viewer was shown tonight is that of the seat named. */
  readonly posesHold: boolean;
  /** The leeway that comes with each call, while its holder can act. */
  readonly leeways: ReadonlyMap<NightCall, readonly Leeway[]>;
  /** The leeway that holds whoever is alive. */
  readonly lasting: readonly Leeway[];
  /** Whether a check or a poison may kill its user. */
  readonly strikesBack: boolean;
  readonly mayBlock: boolean;
  /** Whether no seat can have become other than it was dealt. */
  readonly isAsDealt: boolean;
}

export function planNight(
  observations: Observations,
  rounds: readonly SeenRound[],
  round: SeenRound,
): NightPlan {
  const viewer = observations.viewer === "spectator" ? 0 : observations.viewer;
  const table = { ...round.nightfall, statuses: round.night.statuses };
  const tonight = rounds.indexOf(round);
  const involved = involvedIn(round, viewer);
  const struck = struckIn(round);
  const near = union(involved, involvedIn(rounds[tonight + 1], viewer));
  const seats = living(table);
  const isCrowded = seats.length - near.length < enoughBystanders;
  const voted = rounds
    .slice(tonight)
    .flatMap((later) => evidenceIn(later).voted)
    .slice(0, 1);
  const leewaysOf = ({ skills }: NightCall): Leeway[] =>
    skills.flatMap(({ odds }) => odds.leeway?.(table) ?? []);
  const order = nightOrder(table);
  const leeways = order.flatMap(leewaysOf);
  const mayMove = leeways.some(({ moves }) => moves);
  const strikesBack = hasRoleWith(table, "strikesBack");
  const evidence = evidenceIn(round);

  function targets({ odds }: Skill): readonly Seat[] {
    switch (odds.tries) {
      case "involved": {
        const followers = evidence.deaths.filter(({ cause }) => cause === odds.follows);
        return union(
          hurtIn(round, viewer),
          followers.map(({ seat }) => seat),
          mayMove || odds.recoils ? [bystander] : [],
        );
      }
      case "struck":
        return struck;
      case "covered":
        return union(
          struck,
          ownTargets(round, ({ wards }) => wards),
        );
      case "viewer":
        return isCrowded ? seats : union(viewer ? [viewer] : [], near);
      case "anyone":
        return isCrowded ? seats : [...near, bystander];
      case "voted":
        return voted;
      default:
        return [];
    }
  }

  function tried({ skills }: NightCall): Skill[] {
    return skills.filter(
      ({ odds, kind }) => odds.tries !== "nowhere" || (strikesBack && kind === "check"),
    );
  }

  const calls = order.filter((call) => {
    if (call.wakes || !isHeld(table, call)) return false;
    const isSeen = round.woke.has(call.id) || round.acts.has(call.id) || round.news.has(call.id);
    return isSeen || tried(call).length > 0 || leewaysOf(call).length > 0;
  });
  const isPose = ({ skill }: Act): boolean => skillOf(skill, table.board).shows === "pose";
  const hindered = rounds
    .slice(0, tonight)
    .flatMap(ownActs)
    .some((act) => {
      const unposed = isPose(act) && calls.some(({ role }) => role.posesAs && role.id === act.role);
      return unposed || skillOf(act.skill, table.board).blocks;
    });
  const poses = rounds.flatMap(ownActs).flatMap((act) => (isPose(act) && act.role) || []);
  const posesHold = !mayMove && observations.overruled.every((use) => use.round !== table.round);
  const [triedAt, targetsOf] = [new Map<NightCall, Skill[]>(), new Map<Skill, readonly Seat[]>()];
  const learns = tonight === 0 || hindered;
  return {
    round,
    table,
    viewer,
    evidence,
    calls,
    involved,
    struck,
    tried: (call) => memo(triedAt, call, () => tried(call)),
    targets: (skill) => memo(targetsOf, skill, () => targets(skill)),
    learns,
    poses,
    posesHold,
    strikesBack,
    leeways: new Map(
      calls.map((call) => [call, leewaysOf(call).filter(({ lasting }) => !lasting)]),
    ),
    lasting: leeways.filter(({ lasting }) => lasting),
    mayBlock: mayBlock(table),
    isAsDealt: turnersOn(table).length === 0,
  };
}
