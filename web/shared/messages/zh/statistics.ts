export { default as career } from "./career.json";
export { default as people } from "./people.json";
export { default as players } from "./players.json";
export { default as statistics } from "./statistics.json";
