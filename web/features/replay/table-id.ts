/** The element around a replay's table, in which a panel may draw. */
export const tableId = "replay-table";
