// Who each seat was, read again from a match's facts, for plain-count.ts.

const campOf = (group) => ({ wolf: "wolves", third: "other" })[group] ?? "good";

/** Each seat's card and group, once these facts have happened. */
export function cardsAfter(facts, board, holdings) {
  return holdings.map(({ seat, role }) => {
    const changes = facts.filter((fact) => fact.type === "changed" && fact.change.seat === seat);
    const status = Object.assign({}, ...changes.map(({ change }) => change.status));
    const card = status.card ?? board.find((each) => each.role === role);
    return { seat, role, card, status, group: status.group ?? card.group };
  });
}

/** With the `side` that each ended on, and the `camp` that it counts in as a sheriff. */
export function withSides(cards, acts) {
  const at = (seat) => cards.find((each) => each.seat === seat);
  const [link, groom, witness, model] = ["lovers", "groom", "witness", "model"].map((skill) => {
    return acts.find((act) => act.skill === skill);
  });
  const isMixed = link?.targets.filter((seat) => at(seat).group === "wolf").length === 1;
  const thirds = [
    ...(isMixed ? [...link.targets, ...link.seats] : []),
    ...[groom, witness].flatMap((act) => (act ? [...act.seats, act.target] : [])),
  ];
  function sideOf(seat, followers = []) {
    if (thirds.includes(seat)) return "other";
    const leader =
      (model?.seats.includes(seat) && model.target) ||
      (link?.seats.includes(seat) && link.targets.find((lover) => at(lover).group !== "third"));
    const follows = leader && !at(seat).status.group && !followers.includes(seat);
    return follows ? sideOf(leader, [...followers, seat]) : campOf(at(seat).group);
  }
  return cards.map((card) => {
    const side = sideOf(card.seat);
    const camp = card.group === "wolf" ? "wolves" : "good";
    return { ...card, side, camp: side === "other" ? side : camp };
  });
}
