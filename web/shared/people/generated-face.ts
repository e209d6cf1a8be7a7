import { botSeatOf } from "./bots.ts";
import { chooserFor, oval, ovalPair, type Shape } from "./drawing.ts";
import type { Named } from "./named.ts";
import { robotFace } from "./robot-face.ts";

const ink = "#2b2640";
const cream = "#fffaf0";
const blush = "#f4948a";

const grounds = [
  ...["#e0685c", "#e08a3c", "#c9a227", "#6aa84f", "#2f9e8f", "#3d9bd1"],
  ...["#4f6fd0", "#8565cf", "#c062b0", "#dd6b8d", "#3f5178", "#2d7468"],
];
const furs = ["#fff3dc", "#ffd9a0", "#f6b877", "#d9a87e", "#d5d9e6", "#fbd3d0"];

// No wolf among them: a face must not hint at a role.
const animals: readonly ((fur: string) => readonly Shape[])[] = [
  function cat(fur) {
    return [
      { path: "M11 34 12 11l18 10zM53 34 52 11 34 21z", fill: fur },
      { path: "M15 25l.5-8 7 4zM49 25l-.5-8-7 4z", fill: blush },
    ];
  },
  function bear(fur) {
    return [
      { path: ovalPair(16, 21, 8), fill: fur },
      { path: ovalPair(15.5, 20.5, 3.5), fill: blush },
    ];
  },
  function rabbit(fur) {
    return [
      { path: ovalPair(22, 15, 6, 13), fill: fur },
      { path: ovalPair(22, 13, 2.5, 7), fill: blush },
    ];
  },
  function panda() {
    return [{ path: ovalPair(16, 21, 8), fill: ink }];
  },
  function deer(fur) {
    const left = "M22 23l-3-8-6-3 1-2 4 2-1-6h3l2 9 4-4 2 2-5 5 2 5z";
    const right = "M42 23l3-8 6-3-1-2-4 2 1-6h-3l-2 9-4-4-2 2 5 5-2 5z";
    return [
      { path: left + right, fill: cream },
      { path: ovalPair(10, 28, 7, 4), fill: fur },
    ];
  },
  function dog() {
    return [{ path: ovalPair(11, 35, 7, 14), fill: "#6b4a38" }];
  },
  function chick(fur) {
    return [{ path: "M32 22c-9-2-10-8-8-10l6 4c-2-9 6-10 4 0l6-4c2 2 1 8-8 10z", fill: fur }];
  },
];

const markings: readonly Shape[] = [
  { path: ovalPair(17.5, 44, 4, 2.6), fill: blush },
  { path: oval(32, 47, 10, 7.5), fill: cream },
  { path: "M30 19h4l-2 10zM23 21l3-1 1 7zM41 21l-3-1-1 7z", fill: "#00000038" },
  { path: oval(41, 36, 7.5, 8), fill: "#00000026" },
  { path: "M32 23l3 4-3 4-3-4z", fill: "#d0342c" },
];

const eyes = [
  ovalPair(23, 37, 2.6, 3.2),
  "M19 39q4-8 8 0-4-3-8 0zM37 39q4-8 8 0-4-3-8 0z",
  `${oval(23, 37, 2.6, 3.2)}M37 39q4-8 8 0-4-3-8 0z`,
  "M19 35h8a4 4 0 0 1-8 0zM37 35h8a4 4 0 0 1-8 0z",
  "M15 33h34v3h-2c0 8-13 8-13 0h-4c0 8-13 8-13 0h-2z",
];

const mouths = ["M27 47q5 4 10 0-5 7-10 0z", "M27.5 47h9a4.5 4.5 0 0 1-9 0z", oval(32, 49, 2)];

/** An animal that depends on the name alone, so that it is the same on every page and picture. */
function animalFace(name: string): readonly Shape[] {
  const choose = chooserFor(name);
  const fur = choose(furs);
  return [
    { path: oval(32, 32, 32), fill: choose(grounds) },
    ...choose(animals)(fur),
    { path: oval(32, 39, 22, 20), fill: fur },
    choose(markings),
    { path: choose(eyes) + oval(32, 43.5, 2.4, 1.7) + choose(mouths), fill: ink },
  ];
}

export function generatedFace(player: Named): readonly Shape[] {
  const seat = botSeatOf(player);
  return seat > 0 ? robotFace(seat) : animalFace(player.name);
}
