import type { Seat } from "../../../../engine/contract.ts";
import { active } from "../../rules/seats.ts";
import type { State } from "../../rules/state.ts";
import { decidingVotes, type HeldVote } from "../ballots.ts";
import type { Happening } from "../happenings.ts";
import { cardName, hasShield, type Life, leftBy, lifeOf, valueOfDeath } from "./life.ts";

/** The sheriff leads, unless he called another seat; so does anyone who was heard to call this one. */
function leads({ claims, round, sheriff }: State, voter: Seat, target: Seat): boolean {
  const call = claims.findLast((claim) => {
    return claim.kind === "call" && claim.seat === voter && claim.round === round;
  });
  return call?.kind === "call" ? call.target === target : voter === sheriff;
}

function ballotLives(vote: HeldVote, last: State): Life[] {
  const { before, at, ballots } = vote;
  return ballots.flatMap(({ voter: seat, target }) => {
    const value = target === null || hasShield(before, target) ? 0 : valueOfDeath(before, target);
    if (target === null || value === 0) return [];
    const fatal = leftBy(last, target, "exile", at.round);
    const cast = { seat, fatal, by: leads(before, seat, target) ? "lead" : "ballot" } as const;
    const { zh, en } = cardName(before, target);
    const [out, on] = value > 0 ? ["投出", "投中"] : ["错投出", "错投"];
    const reason = fatal
      ? { zh: out + zh, en: `voted out ${en}` }
      : { zh: on + zh, en: `voted for ${en}` };
    const pushedOut = { zh: `抗推${zh}`, en: `voted out ${en}` };
    return [
      ...lifeOf("good", vote, { ...cast, worth: fatal ? value : value / 2, reason }),
      ...(fatal && value < 0
        ? lifeOf("wolves", vote, { ...cast, worth: 1, reason: pushedOut })
        : []),
    ];
  });
}

function toEachWolf(happening: Happening, reason: Life["reason"]): Life[] {
  return active(happening.before).flatMap((seat) => {
    return lifeOf("wolves", happening, { seat, worth: 0.7, reason, by: "play", fatal: false });
  });
}

/** A good seat that the good side put out by itself. */
function unaidedExile(vote: HeldVote, last: State): Life[] {
  const { before, at, ballots } = vote;
  const exiled = active(before).find((seat) => leftBy(last, seat, "exile", at.round));
  if (exiled === undefined || valueOfDeath(before, exiled) >= 0) return [];
  const voters = ballots.filter(({ target }) => target === exiled).map(({ voter }) => voter);
  if (voters.some((voter) => valueOfDeath(before, voter) > 0)) return [];
  const { zh, en } = cardName(before, exiled);
  return toEachWolf(vote, { zh: `好人自己投出${zh}`, en: `the good side voted out ${en} unaided` });
}

/** A flipped idiot stays, so that day has no exile either. */
function noExile(happening: Happening): Life[] {
  const { fact, at } = happening;
  if (fact.type !== "no-exile" && fact.type !== "flipped") return [];
  const reason = { zh: `第${at.round}天无人被放逐`, en: `nobody was exiled on day ${at.round}` };
  return toEachWolf(happening, reason);
}

export function voteLives(happenings: readonly Happening[], last: State): Life[] {
  const votes = decidingVotes(happenings);
  return [
    ...votes.flatMap((vote) => [...ballotLives(vote, last), ...unaidedExile(vote, last)]),
    ...happenings.flatMap(noExile),
  ];
}
