import { customId } from "../../../engine/typed-name.ts";
import type { SpreadsheetNames } from "../../../exchange/game-formats.ts";
import { glossary } from "../../../exchange/spreadsheets/glossary.ts";
import { standardGenerals } from "../packs/standard/generals/index.ts";
import { sanguosha } from "../rules/game.ts";
import { generalName } from "../words/names.ts";

const camp = glossary({
  lord: "主忠 主忠方 主公 主公方 主 忠臣 忠 lord's_side minister loyalist loyalists",
  outlaw: "反贼 反 反贼方 outlaws rebel rebels",
  usurper: "内奸 内 traitor renegade spy",
  draw: "平局 平 和局 流局 tie",
});

const general = glossary(
  Object.fromEntries(
    standardGenerals().map(({ id, name }) => [id, `${name.zh} ${name.en.replaceAll(" ", "")}`]),
  ),
);

export const spreadsheetNames: SpreadsheetNames = {
  game: sanguosha,
  role: glossary({
    lord: "主公 主 monarch emperor",
    minister: "忠臣 忠 loyalist",
    outlaw: "反贼 反 rebel",
    usurper: "内奸 内 traitor renegade spy",
  }),
  customRole: () => null,
  side(name) {
    const side = camp(name);
    return side && { side };
  },
  loser: () => undefined,
  draw: "draw",
  general: (name) => general(name) ?? customId(name),
  generalName,
};
