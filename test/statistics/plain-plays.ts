import { roleOf } from "../../services/games/werewolf/roles/index.ts";

// The plays counted again from a match's facts, for plain-count.ts.

const isSeer = ({ role }) => role === "seer" || role === "psychic";
const isWolf = ({ group }) => group === "wolf";
const isDuel = (rivals) => rivals.some(isSeer) && rivals.some(isWolf);

function rivalsIn({ all, at, seats }) {
  const claims = all("claimed").map(({ claim }) => claim);
  const asSeer = claims.filter((claim) => claim.kind === "check" || isSeer(claim));
  return seats.some(isSeer) ? asSeer.map(({ seat }) => at(seat)) : [];
}

function backedBy({ all, at }, own, rivals) {
  const stays = ({ seat }) =>
    all("stood").some((fact) => fact.seats.includes(seat)) &&
    !all("withdrew").some((fact) => fact.seat === seat);
  let backed = null;
  const back = (seat, target) => {
    if (seat === own.seat && rivals.includes(at(target))) backed = at(target);
  };
  for (const { vote } of isDuel(rivals.filter(stays)) ? all("voted") : []) {
    if (vote.poll === "election") for (const { voter, target } of vote.ballots) back(voter, target);
  }
  for (const { claim } of all("claimed")) if (claim.kind === "side") back(claim.seat, claim.target);
  return backed;
}

/** A measure, and whether it was a hit, for each chance that the seat had. */
function triesOf(game, own) {
  const { all, at, held, sheriff } = game;
  const rivals = rivalsIn(game);
  const fate = all("died")
    .flatMap(({ fates }) => fates)
    .find(({ seat }) => seat === own.seat);
  const exiled = fate?.cause === "exile" || all("flipped").some(({ seat }) => seat === own.seat);
  const acts = all("acted").flatMap(({ act }) => (act.seats.includes(own.seat) ? act : []));
  const betterEnd = {
    check: "checksOnWolves",
    commune: "checksOnWolves",
    poison: "poisonOnWolves",
  };
  const tries = acts
    .filter(({ skill }) => betterEnd[skill])
    .map((act) => [betterEnd[act.skill], isWolf(at(act.target))]);
  if (roleOf(own).explodes) tries.push(["exploded", fate?.cause === "explode"]);
  if (isWolf(own)) {
    const stood = held && all("stood").some(({ seats }) => seats.includes(own.seat));
    const knifed = acts.some(({ skill, target }) => skill === "knife" && target === own.seat);
    tries.push(["exiledAsWolf", exiled], ["selfKnifed", knifed]);
    if (rivals.length > 0) tries.push(["falseClaimed", rivals.includes(own)]);
    if (rivals.includes(own) && stood) tries.push(["falseClaimElected", sheriff === own]);
    return tries;
  }
  for (const { seat, target } of all("shot")) {
    if (seat === own.seat) tries.push(["shotsOnWolves", isWolf(at(target))]);
  }
  if (own.side !== "good") return tries;
  const backed = isDuel(rivals) && !rivals.includes(own) && backedBy(game, own, rivals);
  return [...tries, ["exiledAsGood", exiled], ...(backed ? [["sidedRight", isSeer(backed)]] : [])];
}

export function countPlays(game, mine, add) {
  const tries = game.seats.filter(({ seat }) => mine(seat)).flatMap((own) => triesOf(game, own));
  for (const [measure, hit] of tries) add("overall", null, { [measure]: hit });
  for (const measure of ["falseClaimed", "selfKnifed", "exploded"]) {
    const hits = tries.filter(([each]) => each === measure).map(([, hit]) => hit);
    if (hits.length > 0) add("packs", null, { [measure]: hits.includes(true) });
  }
}
