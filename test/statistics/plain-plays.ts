import { roleOf } from "../../services/games/werewolf/roles/index.ts";

// The plays counted again from a match's facts, for plain-count.ts.

const sees = ({ rule }) => rule?.effect?.startsWith("see-");
const isSeersCard = (card) =>
  ["seer", "psychic", "pure-maiden"].includes(card.role) || (card.group === "god" && sees(card));
const isWolf = ({ group }) => group === "wolf";
const isSeer = (seat) => isSeersCard(seat.card) && !isWolf(seat);
const isFaker = (seat) => isWolf(seat) && !isSeersCard(seat.card);
const isDuel = (rivals) => rivals.some(isSeer) && rivals.some(isFaker);

const measures = {
  check: "checksOnWolves",
  commune: "checksOnWolves",
  gaze: "checksOnWolves",
  sniff: "checksOnWolves",
  "see-side": "checksOnWolves",
  "see-card": "checksOnWolves",
  poison: "poisonOnWolves",
  venom: "poisonOnWolves",
  kill: "poisonOnWolves",
  bite: "strikesOnWolves",
};

function rivalsIn({ all, at, seats, board }) {
  const cardOf = ({ role }) => board.find((card) => card.role === role) ?? { role };
  const claims = all("claimed").map(({ claim }) => claim);
  const asSeer = claims.filter((claim) => claim.kind === "check" || isSeersCard(cardOf(claim)));
  return seats.some(({ card }) => isSeersCard(card)) ? asSeer.map(({ seat }) => at(seat)) : [];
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

function fateOf({ all }, own) {
  return all("died")
    .flatMap(({ fates }) => fates)
    .find(({ seat }) => seat === own.seat)?.cause;
}

function wasExiled(game, own) {
  const shown = game.facts.filter(({ type }) =>
    ["voted", "declared", "flipped", "stayed", "ruled"].includes(type),
  );
  const stayed = shown.some(({ type, seat }, index) => {
    const isAccused = shown[index - 1]?.use?.skill === "accuse";
    return seat === own.seat && (type === "flipped" || (type === "stayed" && !isAccused));
  });
  return stayed || fateOf(game, own) === "exile";
}

function wolfsTries(game, own, rivals) {
  const { all, held, sheriff } = game;
  const stood = held && all("stood").some(({ seats }) => seats.includes(own.seat));
  const knifed = all("acted").some(({ act }) => {
    return act.skill === "knife" && act.seats.includes(own.seat) && act.target === own.seat;
  });
  const tries = [
    ["exiledAsWolf", wasExiled(game, own)],
    ["selfKnifed", knifed],
  ];
  if (roleOf(own.card).explodes || own.status.heir)
    tries.push(["exploded", fateOf(game, own) === "explode"]);
  if (!isFaker(own)) return tries;
  if (rivals.length > 0) tries.push(["falseClaimed", rivals.includes(own)]);
  if (rivals.includes(own) && stood) tries.push(["falseClaimElected", sheriff === own]);
  return tries;
}

function goodTries(game, own, rivals) {
  const { all, board, wasWolf } = game;
  const tries = [["exiledAsGood", wasExiled(game, own)]];
  for (const fact of all("acted")) {
    const { skill, seats, target, targets = [target] } = fact.act;
    const measure = measures[board.find(({ role }) => role === skill)?.rule?.effect ?? skill];
    if (!measure || !seats.includes(own.seat)) continue;
    for (const named of targets) tries.push([measure, wasWolf(named, fact)]);
  }
  for (const fact of all("shot")) {
    if (fact.seat === own.seat) tries.push(["shotsOnWolves", wasWolf(fact.target, fact)]);
  }
  for (const fact of all("declared")) {
    const { skill, seat, target } = fact.use;
    if (skill === "accuse" && seat === own.seat)
      tries.push(["strikesOnWolves", wasWolf(target, fact)]);
  }
  const backed = isDuel(rivals) && !rivals.includes(own) && backedBy(game, own, rivals);
  return backed ? [...tries, ["sidedRight", isSeer(backed)]] : tries;
}

/** A measure, and whether it was a hit, for each chance that the seat had. */
function triesOf(game, own) {
  if (own.side === "good") return goodTries(game, own, rivalsIn(game));
  const playsAsWolf = own.side === "wolves" && isWolf(own) && !own.status.powerless;
  return playsAsWolf ? wolfsTries(game, own, rivalsIn(game)) : [];
}

export function countPlays(game, mine, add) {
  const tries = game.seats.filter(({ seat }) => mine(seat)).flatMap((own) => triesOf(game, own));
  for (const [measure, hit] of tries) add("overall", null, { [measure]: hit });
  for (const measure of ["falseClaimed", "selfKnifed", "exploded"]) {
    const hits = tries.filter(([each]) => each === measure).map(([, hit]) => hit);
    if (hits.length > 0) add("packs", null, { [measure]: hits.includes(true) });
  }
}
