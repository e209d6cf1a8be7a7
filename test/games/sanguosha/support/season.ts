import type { Db } from "../../../../db/connection.ts";
import { cardOf } from "../../../../services/games/sanguosha/rules/deck.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import { addMatch } from "../../../support/matches.ts";

const cards = (name: string) => {
  return Array.from({ length: 108 }, (_, index) => index + 1).filter(
    (id) => cardOf(id).name === name,
  );
};
const [slash, ...slashes] = cards("slash");
const [peach, peach2] = cards("peach");
const use = (seat, as, card, targets = []) => ({
  type: "choose",
  seat,
  as,
  cards: [card],
  targets,
});
const pass = { type: "pass" };

/**
 * The Lord wounds his Minister, who saves himself, and wounds him again, and saves him. He then
 * kills the Outlaw, and the judge calls the match for him.
 */
const onScreen = [
  { type: "set-up", seats: 4, options: {} },
  {
    type: "arrange",
    players: [
      { identity: "lord", general: "zhang-fei", hand: [slash, slashes[0], slashes[1], peach] },
      { identity: "minister", general: "guan-yu", hp: 1, hand: [peach2] },
      { identity: "usurper", general: "ma-chao" },
      { identity: "outlaw", general: "gan-ning", hp: 1 },
    ],
    pile: [],
    turn: 1,
    phase: "play",
  },
  ...[use(1, "slash", slash, [2]), pass, pass, use(2, "peach", peach2)],
  ...[use(1, "slash", slashes[0], [2]), use(1, "peach", peach)],
  use(1, "slash", slashes[1], [4]),
  { type: "call-result", winner: "lord", reason: { text: "Closing time" } },
];

/** `cast` is such as "lord:cao-cao outlaw:custom:界徐盛"; a death is a seat and its killer. */
function byHand(cast: string, deaths: [number, number | null][], ...rest: object[]) {
  const players = cast.split(" ").map((word) => {
    const [identity, ...general] = word.split(":");
    return { identity, general: general.join(":") };
  });
  return [
    { type: "set-up", seats: players.length, options: {}, physical: true },
    { type: "cast", players },
    ...deaths.map(([seat, killer]) => ({ type: "kill", seat, killer })),
    ...rest,
  ];
}

const draw = { type: "call-result", winner: "draw", reason: { text: "Out of time" } };

/** Three small matches of Sanguosha. Ann is the Lord, an Outlaw, and then the Usurper. */
export async function addSanguoshaSeason(db: Db, { club, judge }) {
  const add = (title: string, playedOn: string, players, commands) => {
    return addMatch(db, club, {
      game: sanguosha,
      judge: judge.account,
      title,
      playedOn,
      players,
      commands,
    });
  };
  const fourSeats = "lord:cao-cao minister:custom:张飞 outlaw:custom:界/徐盛 usurper:lu-bu";
  const threeSeats = "lord:cao-cao outlaw:lu-bu usurper:custom:界/徐盛";
  return {
    onScreen: await add("On screen", "2026-02-06", ["Ann", "Mei"], onScreen),
    byHand: await add(
      "By hand",
      "2026-03-06",
      ["Mei", null, "Ann"],
      byHand(fourSeats, [
        [2, 1],
        [4, null],
        [1, 3],
      ]),
    ),
    drawn: await add(
      "Drawn",
      "2026-03-13",
      [null, null, "Ann"],
      byHand(threeSeats, [[2, null]], draw),
    ),
  };
}
