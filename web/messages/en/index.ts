export { default as account } from "./account.json";
export { default as frame } from "./frame.json";
export { default as home } from "./home.json";
export { default as matches } from "./matches.json";
export { default as settings } from "./settings.json";
export { default as share } from "./share.json";
export { default as table } from "./table.json";
export { default as ui } from "./ui.json";
