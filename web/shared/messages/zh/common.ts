export { default as frame } from "./frame.json";
export { default as matches } from "./matches.json";
export { default as share } from "./share.json";
export { default as ui } from "./ui.json";
