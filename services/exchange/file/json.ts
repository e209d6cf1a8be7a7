import { type JSONPath, printParseErrorCode, visit } from "jsonc-parser";
import type { Wording } from "../../engine/wording.ts";
import type { Rejection } from "../../errors/rejection.ts";
import { makePath, tooManyKeys } from "../../errors/schema-fault.ts";
import { fault } from "../fault.ts";
import { fileLimits } from "../limits.ts";

const slips: Readonly<Record<string, Wording>> = {
  CommaExpected: { en: "a comma is missing", zh: "少了逗号" },
  ColonExpected: { en: "a colon is missing", zh: "少了冒号" },
  PropertyNameExpected: {
    en: "a key in double quotes should come here",
    zh: "这里应是带双引号的字段名",
  },
  ValueExpected: { en: "a value is missing", zh: "少了取值" },
  CloseBraceExpected: { en: "a } is missing", zh: "少了 }" },
  CloseBracketExpected: { en: "a ] is missing", zh: "少了 ]" },
  EndOfFileExpected: {
    en: "more follows the end of the match, and a file holds only one",
    zh: "对局之后还有别的内容，一个文件只能放一局",
  },
  InvalidCommentToken: { en: "JSON has no comments", zh: "不能写注释" },
  UnexpectedEndOfString: { en: "a closing quote is missing", zh: "少了右引号" },
};

function slipAt(text: string, offset: number, code: string): Wording {
  const [character] = text.slice(offset, offset + 2);
  if (character === undefined) return { en: "the file breaks off", zh: "文件不完整" };
  if ("]}".includes(character) && text.slice(0, offset).trimEnd().endsWith(",")) {
    return {
      en: `remove the comma before this ${character}`,
      zh: `请删去这个 ${character} 前面多余的逗号`,
    };
  }
  const known = slips[code];
  if (known) return known;
  // What a Chinese keyboard or a word processor types in place of the plain mark.
  if (/[，：“”‘’｛｝【】［］\u3000\xa0]/.test(character)) {
    return {
      en: `“${character}” must be typed as its plain ASCII form`,
      zh: `“${character}”应改用英文半角符号`,
    };
  }
  if (text.startsWith("```", offset)) {
    return { en: "remove the lines of ``` around the JSON", zh: "请删去内容前后的 ``` 两行" };
  }
  if (text.slice(0, offset).trim() === "") {
    return {
      en: "this is no match sheet, which is a JSON file that starts with {",
      zh: "这不是对局记录单。记录单是以 { 开头的 .json 文件",
    };
  }
  const [word = character] = /^[^\s,:\]}]+/.exec(text.slice(offset, offset + 20)) ?? [];
  return {
    en: `“${word}” is not valid JSON, where words go in double quotes`,
    zh: `无法识别“${word}”，文字应放在英文双引号里`,
  };
}

function syntaxFault(slip: Wording, line: number, column: number): Rejection {
  const en = `Line ${line + 1}, column ${column + 1}: ${slip.en}.`;
  const zh = `第 ${line + 1} 行第 ${column + 1} 列：${slip.zh}。`;
  return fault(undefined, "bad-json", en, zh);
}

function keyFault(key: string, path: JSONPath, line: number): Rejection {
  const place = makePath([...path, key]);
  if (key === "__proto__") {
    return fault(place, "unknown-field", "This cannot be a key.", "不能用这个字段名。");
  }
  const en = `This key is written twice, the second time on line ${line + 1}.`;
  const zh = `这个字段写了两次，第二次在第 ${line + 1} 行。`;
  return fault(place, "repeated-key", en, zh);
}

function tooManyValues(): Rejection {
  const most = fileLimits.values.toLocaleString("en");
  const en = `A file may hold up to ${most} values.`;
  return fault(undefined, "too-many-values", en, `一个文件最多有 ${most} 个取值。`);
}

/** Unlike `JSON.parse`, says where a fault is, and lets no repeated key silently win. */
export function parseJson(text: string): unknown {
  if (text.trim() === "") throw fault(undefined, "empty", "The file is empty.", "文件是空的。");
  const open: Set<string>[] = [];
  let values = 0;
  const count = (): void => {
    if (++values > fileLimits.values) throw tooManyValues();
  };
  const enter = (): void => {
    count();
    if (open.push(new Set()) <= fileLimits.depth) return;
    const en = `The file is nested more than ${fileLimits.depth} levels deep.`;
    throw fault(undefined, "too-deep", en, `文件嵌套超过了 ${fileLimits.depth} 层。`);
  };
  const leave = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onLiteralValue: count,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(key, _offset, _length, line, _column, path) {
        const keys = open.at(-1);
        if (key === "__proto__" || keys?.has(key)) throw keyFault(key, path(), line);
        if (keys && keys.add(key).size > fileLimits.keys)
          throw tooManyKeys(fileLimits.keys, path());
      },
      onError(error, offset, _length, line, column) {
        throw syntaxFault(slipAt(text, offset, printParseErrorCode(error)), line, column);
      },
    },
    { disallowComments: true },
  );
  return JSON.parse(text);
}
