export { default as curve } from "./curve.json";
export { default as lessons } from "./lessons.json";
