export { default as frame } from "./frame.json";
export { default as ui } from "./ui.json";
