// Sanguosha's figures, counted with loops from the stored facts and none of the product's code.

const team = { lord: "lord", minister: "lord", outlaw: "outlaw" };

function seatsOf(facts) {
  const all = (type) => facts.filter((fact) => fact.type === type);
  const [{ physical }] = all("table-set");
  const [{ ending, holdings }] = all("ended");
  const generals = all("enlisted").flatMap((fact) => fact.generals);
  const teamOf = (seat) => team[holdings.find((each) => each.seat === seat).identity] ?? seat;
  const points = (harms) => harms.reduce((sum, { amount }) => sum + amount, 0);
  const deaths = all("died");

  const hp = new Map();
  const rescuers = [];
  for (const { type, seat, amount, by, ...fact } of facts) {
    if (type === "enlisted") for (const each of fact.generals) hp.set(each.seat, each.hp);
    if (type === "damaged" || type === "hp-lost") hp.set(seat, hp.get(seat) - amount);
    if (type !== "healed") continue;
    if (hp.get(seat) <= 0 && by !== seat) rescuers.push(by);
    hp.set(seat, hp.get(seat) + amount);
  }

  return holdings.map(({ seat, identity }) => {
    const onFriends = (harms) =>
      harms.filter((harm) => harm.seat !== seat && teamOf(harm.seat) === teamOf(seat));
    const dealt = all("damaged").filter(({ source }) => source === seat);
    const kills = deaths.filter(({ killer }) => killer === seat);
    const measures = {
      won: [ending.winners.includes(seat), 1],
      survived: [deaths.every((death) => death.seat !== seat), 1],
      ...((!physical || deaths.some(({ killer }) => killer)) && {
        kills: [kills.length, 1],
        friendlyKills: [onFriends(kills).length, team[identity] ? kills.length : 0],
      }),
      ...(!physical && {
        damageDealt: [points(dealt), 1],
        damageTaken: [points(all("damaged").filter((harm) => harm.seat === seat)), 1],
        friendlyDamage: [points(onFriends(dealt)), team[identity] ? points(dealt) : 0],
        rescues: [rescuers.filter((rescuer) => rescuer === seat).length, 1],
      }),
    };
    return {
      seat,
      identity,
      general: generals.findLast((each) => each.seat === seat).general,
      measures,
    };
  });
}

/** In the form of `fractionsIn`. A match's `own` is the seat of the player in scope. */
export function plainCount(matches): Record<string, string> {
  const sums = new Map<string, [number, number]>();
  const add = (figure: string, [count, of]) => {
    const [counted, chances] = sums.get(figure) ?? [0, 0];
    if (of > 0) sums.set(figure, [counted + Number(count), chances + of]);
  };
  for (const { facts, playedOn, own } of matches) {
    const { ending } = facts.find(({ type }) => type === "ended");
    const seats = seatsOf(facts);
    const [month, size] = [playedOn.slice(0, 7), seats.length];
    add("outcomes.called", [ending.called !== null, 1]);
    for (const winner of ["lord", "outlaw", "usurper", "draw"]) {
      const figures = [
        `outcomes.${winner}`,
        `months.${winner}:${month}`,
        `sizes.${winner}:${size}`,
      ];
      for (const figure of figures) add(figure, [ending.winner === winner, 1]);
    }
    for (const { identity, general, measures } of seats.filter(
      ({ seat }) => !own || seat === own,
    )) {
      for (const [measure, part] of Object.entries(measures)) {
        add(`overall.${measure}`, part);
        add(`identities.${measure}:${identity}`, part);
        add(`generals.${measure}:${general}`, part);
      }
      add(`overall.wonAs${identity[0].toUpperCase()}${identity.slice(1)}`, measures.won);
      add(`identitiesBySize.won:${size}/${identity}`, measures.won);
      add(`generalsByIdentity.won:${identity}/${general}`, measures.won);
      if (own)
        for (const row of [`months.won:${month}`, `sizes.won:${size}`]) add(row, measures.won);
    }
  }
  return Object.fromEntries([...sums].map(([figure, [count, of]]) => [figure, `${count}/${of}`]));
}
