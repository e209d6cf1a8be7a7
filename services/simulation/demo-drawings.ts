// The demo's "uploaded" pictures, as SVG in a square of 64. They show no person.

interface Bird {
  readonly sky: readonly [string, string];
  readonly body: string;
  readonly breast: string;
  readonly beak: string;
  /** How far the beak reaches. */
  readonly reach: number;
  /** A path on its head, and that path's colour. */
  readonly mark?: readonly [string, string];
}

const cap = "M20 22c3-10 19-11 24-1-8-4-16-3-24 1z";
const plume = "M28 15C21 9 13 10 7 15c7-2 12-1 16 4z";
const mask = "M23 24c7-3 15-3 22 0v6c-8-1-15-2-22-6z";

/** By their place among the demo's players. */
const birds: Readonly<Record<number, Bird>> = {
  0: {
    sky: ["#5fb3d9", "#1f5f99"],
    body: "#ffffff",
    breast: "#dde8f2",
    beak: "#f2b632",
    reach: 62,
    mark: [plume, "#ffffff"],
  },
  1: {
    sky: ["#ffd9a8", "#ef8f6e"],
    body: "#1f2740",
    breast: "#ffffff",
    beak: "#3c4258",
    reach: 55,
  },
  3: {
    sky: ["#9fd3bd", "#2c7a6b"],
    body: "#ffffff",
    breast: "#262a36",
    beak: "#c9b27a",
    reach: 62,
    mark: [cap, "#d8342c"],
  },
  6: {
    sky: ["#e6f2c2", "#86b86a"],
    body: "#7a5a42",
    breast: "#f07f3c",
    beak: "#3d2f26",
    reach: 53,
  },
  9: {
    sky: ["#a9a0ec", "#4b3f9e"],
    body: "#ffd02e",
    breast: "#ffe98c",
    beak: "#f08a8a",
    reach: 56,
    mark: [mask, "#3a3430"],
  },
  13: {
    sky: ["#ffd0dc", "#e86f96"],
    body: "#22a566",
    breast: "#ffd84a",
    beak: "#d8342c",
    reach: 54,
    mark: [plume, "#1877c9"],
  },
  15: {
    sky: ["#41508f", "#141a3a"],
    body: "#ffffff",
    breast: "#e3e6f5",
    beak: "#f2772e",
    reach: 58,
  },
};

function onSky([top, bottom]: readonly [string, string], shapes: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="384" height="384">
    <linearGradient id="sky" x2="0" y2="1">
      <stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/>
    </linearGradient>
    <path d="M0 0h64v64H0z" fill="url(#sky)"/>${shapes}</svg>`;
}

function drawBird({ sky, body, breast, beak, reach, mark }: Bird): string {
  const head = mark ? `<path d="${mark[0]}" fill="${mark[1]}"/>` : "";
  return onSky(
    sky,
    `<circle cx="50" cy="14" r="9" fill="#ffffff40"/>
    <path d="M42 24 ${reach} 30 42 33z" fill="${beak}"/>
    <path d="M4 64c4-14 14-20 14-35 0-20 27-20 27 0 0 10 6 18 3 35z" fill="${body}"/>
    <path d="M44.5 35c2 8 6 16 3.5 29H27c0-13 6-25 17.5-29z" fill="${breast}"/>${head}
    <circle cx="36" cy="26" r="3.4" fill="#fff"/><circle cx="36.5" cy="26" r="2.3" fill="#14161f"/>`,
  );
}

/** For some players, so that the generated faces are seen too. */
export function demoFace(place: number): string | undefined {
  const bird = birds[place];
  return bird && drawBird(bird);
}

const gold = "#ffe2a0";

/** Wind, a hill, and a star, by the place of the team that is named after it. */
const emblems: Readonly<Record<number, string>> = {
  0: `<path d="M10 26h28a7 7 0 1 0-7-7M14 34h35a6 6 0 1 0-5-9M10 42h25a6 6 0 1 1-6 6"
    fill="none" stroke="${gold}" stroke-width="4.5" stroke-linecap="round"/>`,
  1: `<circle cx="46" cy="18" r="6" fill="${gold}"/><path d="M6 51 26 15l12 22 5-8 15 22z" fill="#fff"/>`,
  3: `<path d="m32 6 5 21 21 5-21 5-5 21-5-21-21-5 21-5z" fill="${gold}"/>
    <circle cx="32" cy="32" r="17" fill="none" stroke="#fff" stroke-width="2"/>`,
};

export function demoCrest(place: number, colour: string): string | undefined {
  const emblem = emblems[place];
  return emblem && onSky([colour, colour], emblem);
}
