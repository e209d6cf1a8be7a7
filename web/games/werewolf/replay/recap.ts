import type { Seat, SeatResult } from "../../../../services/engine/contract.ts";
import { foldRecord } from "../../../../services/engine/history/record.ts";
import type { Texts } from "../../../../services/engine/text.ts";
import { roleAt, roleName } from "../../../../services/games/werewolf/roles/index.ts";
import type { Group } from "../../../../services/games/werewolf/roles/role.ts";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import { tally } from "../../../../services/games/werewolf/rules/day/ballots.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import { werewolfReader } from "../../../../services/games/werewolf/rules/reader.ts";
import { allSeats, deathOf } from "../../../../services/games/werewolf/rules/seats.ts";
import type { State, Vote } from "../../../../services/games/werewolf/rules/state.ts";
import { causeNames, voteName } from "../../../../services/games/werewolf/words/names.ts";
import { narrate } from "../../../../services/games/werewolf/words/narration.ts";
import { dayOrNightName } from "../../../../services/games/werewolf/words/stages.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";
import {
  bareRecap,
  type Recap,
  type RecapRole,
  type Say,
} from "../../../features/replay/share/recap.ts";
import type {
  BallotGroup,
  PosterChapter,
  PosterLine,
  SeatChip,
} from "../../../shared/share/poster.ts";
import { emblemOf } from "../emblem.ts";
import { groupTones, toneAt } from "../table/seat-display.ts";
import { statusTags } from "../table/seat-tags.ts";
import { surprisesIn } from "./timeline/frame-content.ts";
import { summariseHalves } from "./timeline/summary.ts";
import { type ReplayMatch, timelineOf } from "./timeline/timeline.ts";

/** What was said stays in the replay: a poster tells what was done. */
const talk: readonly Fact["type"][] = ["spoke", "claimed", "whispered", "pack-picked"];

function chipOf(state: State, seat: Seat): SeatChip {
  return { seat, tone: toneAt(state, seat) };
}

function pilesOf(state: State, { ballots, extra }: Vote, say: Say): BallotGroup[] {
  const chips = (seats: readonly Seat[]): SeatChip[] => seats.map((seat) => chipOf(state, seat));
  const piles = tally(ballots, extra).map(({ seat, votes, voters }): BallotGroup => {
    const label = say({ zh: `${votes}票`, en: `${votes} ${votes === 1 ? "vote" : "votes"}` });
    return { target: chipOf(state, seat), label, voters: chips(voters) };
  });
  const idle = ballots.filter(({ target }) => target === null).map(({ voter }) => voter);
  const label = say({ zh: "弃票", en: "Abstained" });
  return idle.length > 0 ? [...piles, { target: null, label, voters: chips(idle) }] : piles;
}

function lineOf(fact: Fact, state: State, texts: Texts, say: Say): PosterLine[] {
  const sentence = talk.includes(fact.type) ? null : narrate(fact, texts);
  if (!sentence) return [];
  if (fact.type !== "voted") return [{ text: say(sentence) }];
  const name = say(voteName(fact.vote.poll, fact.vote.runoff));
  return [{ text: say(sentence), vote: { name, piles: pilesOf(state, fact.vote, say) } }];
}

function roleOfSeat({ role, figures }: SeatResult, say: Say): RecapRole {
  const { group } = figures as { group: Group };
  return { tone: groupTones[group], role: say(roleName(role)), emblem: emblemOf(role), notes: [] };
}

export function recapOf(match: FullMatch, say: Say): Recap | null {
  const { bareResult } = foldRecord(werewolfReader, (match as FullMatch<Command, Fact>).events);
  if (bareResult) return bareRecap(bareResult, (seat) => roleOfSeat(seat, say));
  const { frames, texts } = timelineOf(match as ReplayMatch, "judge");
  const state = frames.at(-1)?.state;
  if (!state?.ending) return null;
  const { winner, winners } = state.ending;

  const seats = allSeats(state).map((seat) => {
    const [role, death] = [roleAt(state, seat), deathOf(state, seat)];
    const fate = death && [dayOrNightName(death.round, death.time), causeNames[death.cause]];
    const become = statusTags(state, seat).map(({ name }) => say(name));
    const notes = fate ? [...become, fate.map(say).join(" ")] : become;
    const won = winners.includes(seat);
    return {
      ...chipOf(state, seat),
      role: role ? say(role.name) : "",
      emblem: role && emblemOf(role.id),
      notes,
      won,
    };
  });
  const chapters = summariseHalves(frames).map(({ round, time, lines }): PosterChapter => {
    const events = lines.filter((line) => line.kind === "event");
    return {
      kind: "chapter",
      title: say(dayOrNightName(round, time)),
      night: time === "night",
      lines: events.flatMap(({ frame, facts }) => [
        ...surprisesIn(frame).map((sentence) => ({ text: say(sentence) })),
        ...facts.flatMap((fact) => lineOf(fact, state, texts, say)),
      ]),
    };
  });
  return { winner, seats, chapters };
}
