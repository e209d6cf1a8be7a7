export { default as live } from "./live.json";
export { default as room } from "./room.json";
