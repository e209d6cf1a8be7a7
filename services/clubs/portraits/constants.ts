/** Each is dark enough for white words, and light enough to show on a dark page. */
export const teamColours = {
  crimson: "#c62f3e",
  azure: "#2569c9",
  jade: "#14805a",
  amber: "#a96300",
  violet: "#8348c9",
  teal: "#0b7d8c",
  rose: "#c2357f",
  olive: "#65791a",
  indigo: "#555bd6",
  rust: "#bf4a1d",
  slate: "#5c6f87",
  plum: "#94527f",
} as const;

export type TeamColour = keyof typeof teamColours;

export const teamColourNames = Object.keys(teamColours) as [TeamColour, ...TeamColour[]];

/** A picture as it is sent, and in pixels the side of the square that is stored. */
export const pictureLimits = { bytes: 8 * 2 ** 20, megapixels: 25, side: 384 };

/** A photo that a page opens. Only the cropped square is sent. */
export const photoLimits = { megabytes: 30, megapixels: 110 };
