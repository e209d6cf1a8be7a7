import { oval, ovalPair, type Shape } from "./drawing.ts";

const metal = "#dfe5f0";
const lights = ["#5ff0d0", "#ffd45e", "#ff9ac1", "#8fc7ff", "#b9f26b"];
const grounds = ["#3f6fb5", "#2b8a86", "#7a5cc2", "#c2703a", "#5c6f87", "#b5527c"];

const aerials = [
  `M31 10h2v10h-2z${oval(32, 10, 4)}`,
  `M20 11l2-1 6 10h-3zM44 11l-2-1-6 10h3z${ovalPair(21, 11, 3)}`,
  "M23 20a9 9 0 0 1 18 0z",
  "M20 13h5v7h-5zM29.5 10h5v10h-5zM39 13h5v7h-5z",
];

const eyes = [
  ovalPair(24, 33, 4),
  "M20 31h24v4H20z",
  "M19 36l5-7 5 7h-3l-2-3-2 3zM35 36l5-7 5 7h-3l-2-3-2 3z",
  "M21 29h6v8h-6zM37 29h6v8h-6z",
  `${oval(24, 33, 4)}M36 32h8v3h-8z`,
];

/** A square head with an aerial, which no player's face has. */
export function robotFace(seat: number): readonly Shape[] {
  const pick = (options: readonly string[], step = 1): string => {
    return options[(seat * step + Math.floor(seat / 6) * (step - 1)) % options.length] ?? "";
  };
  return [
    { path: oval(32, 32, 32), fill: pick(grounds) },
    { path: `${pick(aerials)}M7 30h50v12H7z`, fill: pick(lights) },
    { path: "M19 19h26q7 0 7 7v20q0 7-7 7H19q-7 0-7-7V26q0-7 7-7z", fill: metal },
    {
      path: "M20 25h24q4 0 4 4v8q0 4-4 4H20q-4 0-4-4v-8q0-4 4-4zM24 45h4v4h-4zM30 45h4v4h-4zM36 45h4v4h-4z",
      fill: "#22283f",
    },
    { path: pick(eyes, 2), fill: pick(lights) },
  ];
}
