export { default as console } from "./console.json";
export { default as live } from "./live.json";
export { default as newMatch } from "./new-match.json";
export * from "./reading.ts";
