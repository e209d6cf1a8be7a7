export { default as awards } from "./awards.json";
export { default as matchDay } from "./match-day.json";
export { default as regulations } from "./regulations.json";
export { default as seasons } from "./seasons.json";
export { default as site } from "./site.json";
