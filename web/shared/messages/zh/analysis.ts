export { default as curve } from "./curve.json";
