export { default as branch } from "./branch.json";
export { default as cardPlay } from "./card-play.json";
export { default as cardTable } from "./card-table.json";
export { default as sanguoshaConsole } from "./sanguosha-console.json";
export { default as sanguoshaReplay } from "./sanguosha-replay.json";
export { default as statistics } from "./statistics.json";
