const tick = { fill: "var(--text-soft)", fontSize: 12 };

/** How every chart over time draws its grid and its axes. */
export const axes = {
  grid: { vertical: false, stroke: "var(--line)" },
  time: {
    tick,
    tickLine: false,
    stroke: "var(--line-strong)",
    interval: "preserveStartEnd",
    minTickGap: 20,
    height: 24,
  },
  scale: { tick, tickLine: false, axisLine: false },
} as const;
