// What a replay needs. The other words are in the index alone.
export { default as branch } from "./branch.json";
export { default as claims } from "./claims.json";
export { default as odds } from "./odds.json";
export { default as replay } from "./replay.json";
export { default as table } from "./table.json";
