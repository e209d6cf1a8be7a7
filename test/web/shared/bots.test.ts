import { expect, test } from "vitest";
import { seatsUpTo } from "../../../services/engine/contract.ts";
import { games } from "../../../services/games/index.ts";
import { namesAtTable } from "../../../web/features/judge/seating/lineup.ts";
import { chooseLanguage } from "../../../web/shared/i18n/language.ts";
import { botName } from "../../../web/shared/people/bots.ts";
import { generatedFace } from "../../../web/shared/people/generated-face.ts";
import { robotFace } from "../../../web/shared/people/robot-face.ts";

const seats = seatsUpTo(Math.max(...games.map(({ simulation }) => simulation.seats.most)));

test.each(["zh", "en"] as const)(
  "at the largest table, each bot has its own name and face in %s",
  (language) => {
    chooseLanguage(language);
    const names = seats.map(botName);
    const faces = names.map((name) => generatedFace({ name }));
    expect(new Set(names.filter(Boolean)).size).toBe(seats.length);
    expect(new Set(faces.map((face) => JSON.stringify(face))).size).toBe(seats.length);
    expect(faces).toEqual(seats.map(robotFace));
  },
);

test("a player keeps their own name and face, and a match without bots names no seat", () => {
  const table = { seats: 3, players: [{ seat: 2, player: "id" }], names: { id: botName(1) } };
  expect(namesAtTable({ ...table, bots: true })).toEqual({
    1: botName(1),
    2: botName(1),
    3: botName(3),
  });
  expect(namesAtTable({ ...table, bots: false })).toEqual({ 2: botName(1) });
  expect(generatedFace({ id: "id", name: botName(1) })).not.toEqual(robotFace(1));
});
