export { default as console } from "./console.json";
export { default as live } from "./live.json";
export { default as newMatch } from "./new-match.json";
export { default as people } from "./people.json";
export * from "./reading.ts";
export { default as screen } from "./screen.json";
export { default as statistics } from "./statistics.json";
