import { expect, test } from "vitest";
import { dateOfPlay } from "../../../web/features/judge/new-match/draft.ts";
import { fitted, wrapped } from "../../../web/shared/share/picture/wrap.ts";
import { type Poster, type PosterRanking, shortened } from "../../../web/shared/share/poster.ts";
import { textOf } from "../../../web/shared/share/poster-text.ts";
import { reachOf } from "../../../web/shared/share/reach.ts";

test.each([
  ["machine", "localhost app.localhost 127.0.0.1 127.8.0.1 [::1] 0.0.0.0"],
  ["network", "192.168.1.20 10.0.0.7 172.16.0.1 172.31.9.9 169.254.3.4 100.64.0.1 [fd12:3456::1]"],
  ["network", "[fe80::1] laptop Laptop.local. nas.lan box.home.arpa"],
  ["anywhere", "172.32.0.1 172.15.0.1 100.128.0.1 192.169.0.1 [2001:db8::1] 10.example.org"],
  ["anywhere", "fupan.example.org localhost.example.org milan.example"],
])("a link reaches %s from %s", (reach, hosts) => {
  const reaches = hosts.split(" ").map((host) => reachOf(new URL(`http://${host}`).hostname));
  expect(new Set(reaches)).toEqual(new Set([reach]));
});

test("a game after midnight keeps its evening's date", () => {
  const times = ["2026-12-31T23:59", "2027-01-01T00:00", "2027-01-01T05:59", "2027-01-01T06:00"];
  const dates = times.map((time) => dateOfPlay(new Date(time)));
  expect(dates).toEqual(["2026-12-31", "2026-12-31", "2026-12-31", "2027-01-01"]);
});

const letters = (text: string) => [...text].length;

test("a line breaks between words, and never before a closing mark", () => {
  expect(wrapped("女巫毒12号。天亮了。", 6, letters)).toEqual(["女巫毒", "12号。天亮", "了。"]);
  expect(wrapped("Seat 12 is exiled.", 10, letters)).toEqual(["Seat 12 is", "exiled."]);
  expect(wrapped("Abcdefgh", 5, letters)).toEqual(["Abcde", "fgh"]);
  expect(fitted("欧阳🐺娜娜子", 4, letters)).toBe("欧阳🐺…");
});

function ranking(length: number): PosterRanking {
  const rows = Array.from({ length }, (_, n) => {
    return { rank: n + 1, name: `选手${n + 1}`, note: "月影", figures: ["3", "12.5"] };
  });
  return { kind: "ranking", heads: ["场次", "积分"], rows };
}

const standings = (...blocks: PosterRanking[]): Poster => ({
  title: "春季赛",
  subtitle: "",
  blocks,
});

test("standings as text name every figure, the points first", () => {
  const imprint = { club: "月下", notes: [], link: "https://example.org/s" };
  expect(textOf(standings(ranking(1)), imprint, "zh")).toBe(
    "月下 · 春季赛\n\n1. 选手1（月影） 积分 12.5，场次 3\n\nhttps://example.org/s",
  );
});

test("long standings are cut to a hundred rows, and a short table beside them stays whole", () => {
  const { poster, leftOut } = shortened(standings(ranking(12), ranking(300)));
  expect(poster.blocks.map((block) => (block as PosterRanking).rows.length)).toEqual([12, 88]);
  expect(leftOut).toBe(212);
});
