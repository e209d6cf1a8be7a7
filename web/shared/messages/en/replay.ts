export { default as branch } from "./branch.json";
export { default as coach } from "./coach.json";
export { default as replay } from "./replay.json";
