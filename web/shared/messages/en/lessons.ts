export { default as lessons } from "./lessons.json";
