import { expect, test } from "vitest";
import { nextAddress } from "../../../../web/features/club/account/next-address.ts";

const origin = "http://laptop.test:3000";

test.each([
  ["/c/moon/matches/1?step=4", "/c/moon/matches/1?step=4"],
  ["", "/"],
  ["/sign-in?next=/", "/"],
  ["https://elsewhere.test/", "/"],
  ["//elsewhere.test", "/"],
  ["/\\elsewhere.test", "/"],
  ["/.//elsewhere.test", "//elsewhere.test"],
  ["javascript:alert(1)", "/"],
  ["http://", "/"],
])("after signing in, next=%s leads to our own %s", (next, path) => {
  expect(new URL(nextAddress(next, origin), origin).href).toBe(origin + path);
});
