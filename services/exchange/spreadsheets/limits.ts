export const tableLimits = {
  bytes: 16 * 2 ** 20,
  /** Of the parts of a workbook that are read. */
  unpackedBytes: 64 * 2 ** 20,
  /** That are not empty, in all sheets together. */
  rows: 50_000,
  cells: 1_500_000,
  /** Those further to the right are not read. */
  columns: 100,
  /** Of one cell. */
  characters: 2_000,
  /** That are not empty, above the heads. */
  titleRows: 30,
  matches: 10_000,
  /** Of one match. No table has as many seats. */
  rowsInMatch: 99,
  players: 10_000,
  seasons: 50,
  /** Of a workbook: its sheets, and the other parts that it lists. */
  parts: 1_000,
  faultsInMatch: 20,
};
