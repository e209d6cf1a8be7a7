import type { Identifier } from "@mdn/browser-compat-data";
import { type CssNode, parse, walk } from "css-tree";
import { features, isMissing, membersOf } from "./features.ts";

const css = features.css as Record<"properties" | "selectors" | "types" | "at-rules", Identifier>;

/** MDN lists functions under their types, and these units only by family. */
const functions = new Map([css.types, css.types.color, css.types.image].flatMap(membersOf));
const unitFamilies: [RegExp, string][] = [
  [/^[dsl]v(h|w|i|b|min|max)$/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];

function unitFeature(unit: string): Identifier | undefined {
  const family = unitFamilies.find(([pattern]) => pattern.test(unit));
  return css.types.length?.[family?.[1] ?? unit];
}

/** The node as it is written, and MDN's entry for it. */
function featureOf(node: CssNode, property = ""): [string, Identifier | undefined] | undefined {
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, css["at-rules"][node.name]];
    case "FeatureRange":
      return ["media range", css["at-rules"].media?.range_syntax];
    case "NestingSelector":
      return ["&", css.selectors.nesting];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${node.name}`, css.selectors[node.name]];
    case "Declaration":
      return [node.property, css.properties[node.property]];
    case "Identifier":
      return [`${property}: ${node.name}`, css.properties[property]?.[node.name]];
    case "Function":
      return [`${node.name}()`, functions.get(node.name)];
    case "Dimension":
      return [node.unit, unitFeature(node.unit)];
    default:
      return undefined;
  }
}

/** What a style sheet uses, outside `@supports`, that one of our oldest browsers lacks. */
export function missingInStyles(sheet: string): string[] {
  const found = new Set<string>();
  walk(parse(sheet, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const property = this.declaration?.property;
    const prefixed = this.block?.children.some((other) => {
      return other.type === "Declaration" && other.property === `-webkit-${property}`;
    });
    const [written, feature] = featureOf(node, property) ?? [];
    if (written && isMissing(feature, prefixed ? "-webkit-" : undefined)) found.add(written);
    return undefined;
  });
  return [...found];
}
