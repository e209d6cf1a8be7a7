import { expect, test } from "vitest";
import { routeArrows } from "../../../../web/games/werewolf/table/arrow-paths.ts";
import { layOut, narrowestRing } from "../../../../web/games/werewolf/table/layout.ts";

const tables = [296, 366, narrowestRing - 1, narrowestRing, 700, 820, 1200].flatMap((width) =>
  Array.from({ length: 13 }, (_, index) => index + 6).flatMap((seats) =>
    [true, false].map((compact) => ({ seats, compact, ...layOut(seats, width, compact) })),
  ),
);

test("every seat is on the table, clear of the others, and big enough for a thumb", () => {
  for (const { seats, width, height, card, positions } of tables) {
    const where = `${seats} seats in ${width} px`;
    expect(positions, where).toHaveLength(seats);
    expect(Math.min(card.width, card.height), where).toBeGreaterThanOrEqual(44);
    const outside = positions.filter(({ at }) => {
      const [x, y] = [Math.min(at.x, width - at.x), Math.min(at.y, height - at.y)];
      return x < card.width / 2 || y < card.height / 2;
    });
    expect(outside, where).toEqual([]);
    const crowded = positions.filter(({ at }, index) =>
      positions.slice(0, index).some(({ at: other }) => {
        const [x, y] = [Math.abs(at.x - other.x), Math.abs(at.y - other.y)];
        return x < card.width + 4 && y < card.height + 6;
      }),
    );
    expect(crowded, where).toEqual([]);
  }
});

test("twelve compact seats leave more than half of a phone's display free", () => {
  expect(layOut(12, 366, true)).toMatchObject({ form: "columns", height: 312 });
});

test("no arrow starts within a card, however many meet at a seat", () => {
  const kinds = ["knife", "poison", "guard", "check"];
  for (const layout of tables.filter(({ seats }) => seats === 12)) {
    for (const [place, { at }] of layout.positions.entries()) {
      const arrows = kinds.map((kind) => ({ kind, from: place + 1, to: 1 }));
      for (const { line } of routeArrows(layout, arrows)) {
        const [x, y] = line.slice(1, line.indexOf("C")).split(" ").map(Number);
        const across = Math.abs(x - at.x) - layout.card.width / 2;
        expect(Math.max(across, Math.abs(y - at.y) - layout.card.height / 2)).toBeGreaterThan(-0.1);
      }
    }
  }
});
