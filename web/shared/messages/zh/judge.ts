export { default as broadcast } from "./broadcast.json";
export { default as console } from "./console.json";
export { default as fouls } from "./fouls.json";
export { default as newMatch } from "./new-match.json";
export { default as paper } from "./paper.json";
export { default as screen } from "./screen.json";
export { default as seating } from "./seating.json";
