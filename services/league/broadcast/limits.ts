/** In seconds. */
export const delayLimits = { least: 30, most: 1_800 };

/** How many rows of the standings an overlay is sent. */
export const rowsShown = 12;
