import type { Seat } from "../../../../services/engine/contract.ts";
import { outcomeOf } from "../../../../services/games/werewolf/formats/story.ts";
import type { HouseRules } from "../../../../services/games/werewolf/rules/house-rules.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import { cardsOf, Match } from "./match.ts";
import { faultOf, read, sheetOf } from "./sheets.ts";

// Rules tested through whole rounds, as a sheet has them.

export const noExile = { ballots: [{}] };

/** A day in which the one ballot that is cast is this seat's, against itself. */
export function exile(seat: Seat) {
  return { ballots: [{ [seat]: seat }] };
}

/** `more` holds its `shots`, `badge` or `election`. */
export function round(night: object = {}, day: object = noExile, more: object = {}) {
  return { night, day, ...more };
}

/** A round at whose dawn the sheet stops. */
export function night(acts: object = {}, more: object = {}) {
  return { night: acts, ...more };
}

export function elected(seat: Seat) {
  return { election: { candidates: [seat] } };
}

/** Sheets on one board, with no sheriff unless `rules` has one. Spare cards follow a `|`. */
export function sheetsOn(layout: string, rules: Partial<HouseRules> = {}, head: object = {}) {
  const [seated = "", undealt] = layout.split(" | ");
  const spare = undealt && cardsOf(undealt).map(({ role }) => role);
  const sheet = (...rounds: object[]) => {
    return sheetOf(rounds, { rules: { sheriff: false, ...rules }, spare, ...head }, seated);
  };
  const play = (...rounds: object[]) => {
    const { state, steps } = read(sheet(...rounds)).record;
    return new Match(state as State, steps as unknown as Match["steps"]);
  };
  return {
    sheet,
    play,
    /** Seat to cause and round, such as `knife 2`. */
    out(...rounds: object[]) {
      const { out } = outcomeOf(play(...rounds).state);
      return Object.fromEntries(out.map(({ seat, cause, round }) => [seat, `${cause} ${round}`]));
    },
    winner: (...rounds: object[]) => play(...rounds).winner,
    ending: (...rounds: object[]) => play(...rounds).state.ending,
    /** The last use of a skill, with what it showed. */
    use: (skill: string, ...rounds: object[]) =>
      play(...rounds).state.acts.findLast((act) => act.skill === skill),
    /** What a seat was shown as it woke on the last night. */
    news(seat: Seat, ...rounds: object[]) {
      const { told } = play(...rounds).knownTo(seat);
      return told.filter((each) => each.round === rounds.length).map(({ news }) => news);
    },
    /** Such as `rounds[1].night.save antidote-spent`. */
    fault: (...rounds: object[]) => faultOf(sheet(...rounds)),
  };
}
