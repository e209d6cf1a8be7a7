import type { HouseRules } from "../../../../../services/games/werewolf/rules/house-rules.ts";

/** Six seats, and the switches that are not left to chance. */
type SmallBoard = readonly [string, Partial<HouseRules>?];

/** For the benchmark alone: on some of these the brute force is slow. */
const benchBoards: readonly SmallBoard[] = [
  ["WW VV witch hunter"],
  ["WW VV witch guard"],
  ["W VVV witch idiot"],
  ["W wolf-king VVV dreamer"],
  ["W VVV witch dreamer"],
  ["W VVV dreamer hunter"],
  ["nightmare VVV witch hunter"],
  ["W nightmare VVV guard"],
  ["nightmare VVV witch guard"],
  ["W wolf-beauty VVV witch"],
  ["W wolf-beauty VVV knight"],
  ["mechanical-wolf VVV psychic witch"],
  ["W mechanical-wolf VVV guard"],
  ["W mechanical-wolf VVV hunter"],
  ["W gargoyle VVV gravekeeper"],
  ["W hidden-wolf VVV crow"],
  ["W white-wolf-king VVV witch"],
  ["W VV half-blood seer witch"],
  ["WW VVV guard", { idleNights: "limited" }],
  ["mechanical-wolf VVV witch guard", { mechanicalGuard: "reflects" }],
];

/** With the leagues' switches and roles. Nothing is dropped for the holder of the last card. */
export const exactBoards: readonly SmallBoard[] = [
  ["WW VVV poisoner", { firstNightKnife: false }],
  ["W wolf-king VVV witch", { selfKnife: "plain" }],
  ["W wolf-beauty VVV idiot", { lastWolfCharm: false, idiot: "shown" }],
  ["W white-wolf-king VVV poisoner", { poisonedTakes: false }],
  ["W wolf-king VVV hunter", { shotAfter: "knife-or-exile" }],
  ["W nightmare VVV hunter", { fearLasts: "day", nightmareExplodes: false }],
  ["W mechanical-wolf VVV guard", { mechanicalKnife: "pierces" }],
  ["W mechanical-wolf VVV hunter", { mechanicalShot: "next-dawn" }],
  ["W masquerader VVV dancer"],
  ["W VVV witch dancer"],
  ["W blood-moon VVV demon-hunter"],
  ["W blood-moon VVV witch"],
  ["W VVV witch demon-hunter"],
  ["W phantom-king VVV poisoner"],
  ["W VVV detective police-dog"],
  ["W phantom-king VVV detective"],
  ["W hidden-wolf VVV bear"],
  ["WW VVV silencer"],
  ["WW VV debater prince"],
  ["W evil-knight VVV seer"],
  ["W evil-knight VVV witch"],
  ["W wolf-witch VVV pure-maiden"],
];

/** Something is dropped for every viewer. */
export const looseBoards: readonly SmallBoard[] = [
  ["W wolf-beauty VVV guard", { idleNights: "limited" }],
  ["W VVV seer magician"],
  ["W trickster VVV prince"],
  ["W wolf-sorcerer VVV seer"],
  ["W warden VVV seer"],
  ["W eclipse-queen VVV seer"],
  ["W VVVV seer", { puppet: true }],
  ["awakened-gargoyle VVVV seer"],
  ["W VVV wild-child seer"],
  ["W VVV seer cupid"],
  ["W VVV seer ghost-bride"],
  ["W VVV seer piper"],
  ["WW VVV masked-man"],
  ["W thief VVV seer | V hunter"],
  ["W treasure-master VVV psychic | W V hunter"],
];

/** Between them they have every built-in role, and each pair that acts together on a preset. */
export const smallBoards = [...benchBoards, ...exactBoards, ...looseBoards];
