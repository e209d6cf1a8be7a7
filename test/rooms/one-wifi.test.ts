import { expect, onTestFinished, test, vi } from "vitest";
import { rateLimits } from "../../services/server/rate-limits.ts";
import { outcomeOf } from "../support/app.ts";
import { liveApp, openRoom } from "../support/room.ts";

async function wifi() {
  const cast = await liveApp();
  onTestFinished(cast.close);
  const get = async (url, key?) => {
    const headers = key ? { "x-fupan-key": key } : {};
    return outcomeOf(await cast.app.inject({ url, headers, remoteAddress: "127.0.0.9" }));
  };
  return { cast, get };
}

test("phones that come back to a closed room are not guessing", async () => {
  const { cast, get } = await wifi();
  const [closed, next] = [await openRoom(cast, { people: 1 }), await openRoom(cast, { people: 0 })];
  await cast.judge.delete(closed.path);
  for (let phone = 0; phone <= rateLimits.wrongRoomCodesByAddress.max; phone++) {
    expect(await get(`/api/rooms/${closed.code}`, closed.keys[1])).toBe("404 no-such-room");
  }
  expect(await get(`/api/rooms/${next.code}`)).toBe("200");

  // A real key buys no guesses at other codes.
  for (let guess = 0; guess < rateLimits.wrongRoomCodesByAddress.max; guess++) {
    await get(`/api/rooms/${guess}`, closed.keys[1]);
  }
  expect(await get(`/api/rooms/${next.code}`, closed.keys[1])).toBe("429 too-many-tries");
});

test("each seat, and the health checks, have budgets apart from their address", async () => {
  const few = { max: 5, timeWindow: 600_000 };
  for (const name of ["requestsByAddress", "requestsBySeat"]) {
    const spy = vi.spyOn(rateLimits, name, "get").mockReturnValue(few);
    onTestFinished(() => spy.mockRestore());
  }
  const { cast, get } = await wifi();
  const { code, keys } = await openRoom(cast, { people: 2 });
  const joinPath = `/api/rooms/${code}`;
  for (let request = 0; request < few.max; request++) await get(joinPath, keys[1]);
  expect([await get(joinPath, keys[1]), await get(joinPath)]).toEqual([
    "429 too-many-tries",
    "200",
  ]);

  for (let request = 0; request < few.max; request++) await get(joinPath);
  expect([await get(joinPath), await get(joinPath, `${keys[2]}x`)]).toEqual(
    Array(2).fill("429 too-many-tries"),
  );
  expect([await get(joinPath, keys[2]), await get("/healthz"), await get("/readyz")]).toEqual([
    "200",
    "200",
    "200",
  ]);
});
