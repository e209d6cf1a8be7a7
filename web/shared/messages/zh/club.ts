export { default as account } from "./account.json";
export { default as frontPage } from "./front-page.json";
export { default as home } from "./home.json";
export { default as portraits } from "./portraits.json";
export { default as records } from "./records.json";
export { default as settings } from "./settings.json";
export { default as spreadsheets } from "./spreadsheets.json";
