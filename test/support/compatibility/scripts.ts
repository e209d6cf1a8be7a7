import type { Identifier } from "@mdn/browser-compat-data";
import { type AnyNode, type MemberExpression, parse } from "acorn";
import { full } from "acorn-walk";
import { features, isMissing, membersOf } from "./features.ts";

const builtins = features.javascript.builtins as Identifier;
const globals = new Map([...membersOf(features.api), ...membersOf(builtins)]);
const instances = new Map([
  ["navigator", "Navigator"],
  ["document", "Document"],
  ["window", "Window"],
  ["self", "Window"],
  ["globalThis", "Window"],
  ["crypto", "Crypto"],
  ["performance", "Performance"],
]);

/** A script does not say whose method it calls, so a name counts if no built-in has it. */
function missingMethods(): Set<string> {
  const owners = [
    ...["Array", "String", "Map", "Set", "Promise", "Date", "Blob", "Response", "AbortSignal"],
    ...[
      "Element",
      "HTMLElement",
      "HTMLFormElement",
      "HTMLInputElement",
      "CanvasRenderingContext2D",
    ],
  ];
  const members = owners.flatMap((owner) => membersOf(globals.get(owner) as Identifier));
  const names = new Set(members.map(([name]) => name));
  for (const [name, member] of members) if (!isMissing(member)) names.delete(name);
  return names;
}
const methods = missingMethods();

function nameOf(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  return node.type === "MemberExpression" && !node.computed ? nameOf(node.property) : undefined;
}

/** `map.keys()` gives an iterator; `Object.keys(record)` gives an array. */
function isIterator(node: AnyNode): boolean {
  if (node.type !== "CallExpression") return false;
  const name = nameOf(node.callee) ?? "";
  return name === "matchAll" || (/^(keys|values|entries)$/.test(name) && !node.arguments.length);
}

function missingMember(node: MemberExpression): string | undefined {
  const name = nameOf(node);
  if (!name) return undefined;
  const written = isIterator(node.object) ? "Iterator" : (nameOf(node.object) ?? "");
  const owner = globals.get(instances.get(written) ?? written);
  const member = owner?.[`${name}_static`] ?? owner?.[name];
  return isMissing(member) ? `${written}.${name}` : undefined;
}

function missingIn(node: AnyNode): string | undefined {
  const lookbehind = (text: unknown) => (/\(\?<[=!]/.test(String(text)) ? "lookbehind" : undefined);
  switch (node.type) {
    case "StaticBlock":
      return "static block";
    case "Literal":
      return lookbehind(node.raw);
    case "TemplateElement":
      return lookbehind(node.value.raw);
    case "Identifier":
      // A minifier makes up names of two letters, and `ML` is also one of the web's.
      if (node.name.length <= 2) return undefined;
      return isMissing(globals.get(node.name) ?? features.api.Window?.[node.name])
        ? node.name
        : undefined;
    case "MemberExpression":
      return missingMember(node);
    case "CallExpression": {
      const name = node.callee.type === "MemberExpression" ? nameOf(node.callee) : undefined;
      return name && methods.has(name) ? `.${name}()` : undefined;
    }
    default:
      return undefined;
  }
}

/** What a script uses that one of our oldest browsers lacks. Throws at syntax after ES2022. */
export function missingInScript(script: string): string[] {
  const found = new Set<string>();
  full(parse(script, { ecmaVersion: 2022, allowImportExportEverywhere: true }), (node) => {
    const missing = missingIn(node);
    if (missing) found.add(missing);
  });
  return [...found];
}
