import { NextIntlClientProvider } from "next-intl";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { useAwardWords } from "../../../../web/features/league/awards/words.ts";
import { playedHead } from "../../../../web/features/league/match-days/evening/use-evening.ts";
import awards from "../../../../web/shared/messages/zh/awards.json" with { type: "json" };

const worded = (zh: string) => ({ zh, en: zh });

function briefReason(merits: object[]): string {
  const proposal = { seats: [4], tieBreak: worded("最后一狼") };
  const sheet = { measure: worded("人命"), merits, awards: { svp: { proposal } } };
  const Reason = () => useAwardWords().reason(sheet, "svp", 4, { brief: true });
  const context = { locale: "zh", timeZone: "UTC", messages: { awards } };
  return renderToStaticMarkup(
    createElement(NextIntlClientProvider, context, createElement(Reason)),
  );
}

test("a picture gives an award's tie-break only where the seat has no deed to cite", () => {
  expect(briefReason([])).toBe("人命 0 · 同分比较：最后一狼");
  const deed = { seat: 4, worth: 1, reason: worded("抗推5号平民") };
  expect(briefReason([deed])).toBe("人命 +1 · 抗推5号平民");
});

test("an evening's teams are counted in seats once one has more than there were matches", () => {
  const matches = [{ state: "counted" }, { state: "draft" }];
  expect(playedHead({ matches, teams: [{ played: 1 }] }, "teams")).toBe("played");
  expect(playedHead({ matches, teams: [{ played: 1 }, { played: 2 }] }, "teams")).toBe("seats");
});
