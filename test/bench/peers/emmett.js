// Named here so that the benchmark finds these in the peers' own node_modules.
export { CommandHandler } from "@event-driven-io/emmett";
export { getPostgreSQLEventStore } from "@event-driven-io/emmett-postgresql";
