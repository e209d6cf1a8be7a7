import { chooserFor, type Shape } from "./drawing.ts";

const shield = "M32 2 58 10v22c0 15-11 25-26 30C17 57 6 47 6 32V10z";

const divisions = [
  "M32 2 58 10v22c0 15-11 25-26 30z",
  "M6 10 32 2l26 8v7H6z",
  "M32 2l26 8v22H32zM6 32h26v30C17 57 6 47 6 32z",
  "M32 30l21 17c-5 7-12 12-21 15-9-3-16-8-21-15z",
];

/** A shield in the team's colour. Its initial is written over it. */
export function generatedCrest(name: string, colour: string): readonly Shape[] {
  return [
    { path: shield, fill: colour },
    { path: chooserFor(name)(divisions), fill: "#00000038" },
  ];
}

export function initialOf(name: string): string {
  return name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? "";
}
