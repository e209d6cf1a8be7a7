import type { Seat } from "../../../../../engine/contract.ts";
import { roleOf } from "../../../roles/index.ts";
import type { Fact } from "../../../rules/facts.ts";
import { findCall, hasKnife } from "../../../rules/night/calls.ts";
import { allSeats, isWolf, living, neighboursOf } from "../../../rules/seats.ts";
import { callId } from "../../../rules/stage.ts";
import { skillsOn, type Turner } from "../board-skills.ts";
import type { Observations } from "../observations.ts";
import type { SeenRound } from "../rounds.ts";
import { SeatForms } from "../seat-forms.ts";
import { answerClues } from "./checks.ts";
import { allOf, along, type Clue } from "./clue.ts";
import { dawnClues } from "./dawn.ts";
import { dayClues } from "./day.ts";
import { ClueReader } from "./reader.ts";
import { knifeHolders, leftAsleep, newsClues, packBlocked, wokenForKnife } from "./waking.ts";

/** A seat's own card, and for one of the pack, who is of it and who is not. */
function dealClue({ viewer, known, dealt, dealtInFull }: Observations): Clue {
  const own = known.board.find(({ role }) => viewer !== "spectator" && role === dealt[viewer]);
  const seesPack = dealtInFull && own && roleOf(own).wakesWith && !roleOf(own).meetsPackAt;
  const unseen = known.board.filter((card) => !seesPack || !roleOf(card).wakesWith);
  const rest = unseen.map(({ role }) => role);
  return allOf(
    allSeats(known).map((seat) => {
      const role = dealt[seat];
      return { seat, roles: role === undefined ? rest : [role] };
    }),
  );
}

function nightClues(
  read: ClueReader,
  { viewer, overruled }: Observations,
  round: SeenRound,
  step: readonly Fact[],
  fact: Fact,
): Clue[] {
  if (viewer === "spectator") return [];
  const { state } = read;
  const isKnifeCall = (id: string): boolean => {
    const call = findCall(state, id);
    return call !== undefined && hasKnife(call);
  };
  switch (fact.type) {
    case "moved-on": {
      const { stage } = fact;
      if (stage.name !== "call" || stage.before || !isKnifeCall(callId(stage))) return [];
      const isBlocked = step.some((it) => it.type === "told" && it.news.about === "blocked");
      return [...wokenForKnife(read, viewer), ...packBlocked(read, viewer, isBlocked)];
    }
    case "told":
      return newsClues(read, viewer, fact.news, living(round.nightfall));
    case "passed":
      return isKnifeCall(callId(fact)) ? knifeHolders(read, viewer, fact.seats) : [];
    case "pack-picked":
      return knifeHolders(read, viewer, fact.seats);
    case "acted": {
      const { act } = fact;
      const call = skillsOn(state).find(({ skill }) => skill.id === act.skill)?.call;
      if (call && hasKnife(call)) return knifeHolders(read, viewer, act.seats);
      if (overruled.some((it) => it.skill === act.skill && it.round === state.round)) return [];
      return answerClues(read, living(round.nightfall), act);
    }
    default:
      return [];
  }
}

function seenClues(
  observations: Observations,
  rounds: readonly SeenRound[],
  forms: SeatForms,
): Clue[] {
  const { viewer, steps } = observations;
  const seen = steps.flatMap((step) => {
    const facts = step.map(({ fact }) => fact);
    return step.flatMap(({ fact, before }) => {
      const round = rounds[before.round - 1];
      if (!round) return [];
      const read = new ClueReader(forms, before);
      return [
        ...nightClues(read, observations, round, facts, fact),
        ...dayClues(read, facts, round, fact),
      ];
    });
  });
  const dawns = rounds.flatMap((round) => {
    const read = new ClueReader(forms, round.night);
    const asleep = viewer === "spectator" ? [] : leftAsleep(read, viewer, round);
    return [...asleep, ...dawnClues(read, round)];
  });
  return [...seen, ...dawns];
}

function besideWolf(forms: SeatForms, seat: Seat): Clue {
  const { known } = forms;
  return new ClueReader(forms, known).some(neighboursOf(seat, allSeats(known)), isWolf);
}

/** A skill turns one seat, the same for every clue: so they are read again with each seat as it. */
function turnedClue(
  observations: Observations,
  rounds: readonly SeenRound[],
  forms: SeatForms,
  turner: Turner,
): Clue {
  const seen = forms.seenTurned(turner);
  if (seen !== undefined) return besideWolf(forms, seen);
  return [null, ...allSeats(forms.known)].flatMap((seat) => {
    const supposed = new SeatForms(forms.known, forms.spare, new Map([[turner.skill, seat]]));
    const plain = seenClues(observations, rounds, supposed).filter((clue) => clue.length === 1);
    return seat === null ? allOf(plain.flat(2)) : along(plain.flat(2), besideWolf(supposed, seat));
  });
}

/** What was seen of the seats themselves, whatever was played in the dark. */
export function cluesIn(
  observations: Observations,
  rounds: readonly SeenRound[],
  forms: SeatForms,
): Clue[] {
  const turners = forms.turners.filter(({ turning }) => turning.of === "neighbour");
  return [
    dealClue(observations),
    ...seenClues(observations, rounds, forms),
    ...turners.map((turner) => turnedClue(observations, rounds, forms, turner)),
  ];
}
