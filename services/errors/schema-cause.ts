import type { z } from "zod";
import { type Refusal, refusal } from "../engine/refusal.ts";
import type { Wording } from "../engine/wording.ts";

type Issue = z.core.$ZodIssue;
type Bound = z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall;

export const unstorableText = refusal(
  "unstorable-text",
  "This holds a character that cannot be stored: a NUL, or half an emoji.",
  "含有无法保存的字符（空字符或残缺的表情）。",
);

const unusable = refusal("invalid-value", "This value cannot be used here.", "这里不能填这个值。");

const fields = { en: "an object", zh: "一组字段" };
const list = { en: "a list", zh: "列表" };
const kinds: Record<string, Wording> = {
  string: { en: "text", zh: "文字" },
  number: { en: "a number", zh: "数字" },
  int: { en: "a whole number", zh: "整数" },
  boolean: { en: "true or false", zh: "true 或 false" },
  null: { en: "null", zh: "空值" },
  array: list,
  tuple: list,
  object: fields,
  record: fields,
};

const formats: Record<string, Wording> = {
  date: { en: "a date such as 2024-03-09", zh: "日期，例如 2024-03-09" },
  datetime: { en: "a time such as 2024-03-09T19:30:00Z", zh: "时间，例如 2024-03-09T19:30:00Z" },
  uuid: { en: "an id in the form of a UUID", zh: "有效的编号" },
};

const shownChoices = 24;

/** Everything that would have been accepted where the issue is. */
function choicesOf(issue: Issue): Wording[] {
  const literal = (value: unknown): Wording => {
    const written = typeof value === "string" ? `"${value}"` : String(value);
    return { en: written, zh: written };
  };
  if (issue.code === "invalid_value") return issue.values.map(literal);
  if (issue.code === "invalid_union") {
    const options = "options" in issue ? issue.options : undefined;
    return options?.map(literal) ?? issue.errors.flat().flatMap(choicesOf);
  }
  const kind = issue.code === "invalid_type" ? kinds[issue.expected] : undefined;
  return kind ? [kind] : [];
}

function mustBe(code: string, choices: readonly Wording[]): Refusal {
  if (choices.length === 0) return unusable;
  const [en, zh] = (["en", "zh"] as const).map((language) => {
    const words = [...new Set(choices.map((choice) => choice[language]))];
    const shown = words.length > shownChoices ? [...words.slice(0, shownChoices), "…"] : words;
    return new Intl.ListFormat(language, { type: "disjunction" }).format(shown);
  });
  return refusal(
    code,
    `This must be ${en}.`,
    `这里应填${/^[!-~]/.test(zh ?? "") ? " " : ""}${zh}。`,
  );
}

function relationOf(issue: Bound): Wording {
  if (issue.exact) return { en: "exactly", zh: "应正好" };
  if (issue.code === "too_big") {
    return issue.inclusive === false
      ? { en: "under", zh: "应小于" }
      : { en: "at most", zh: "最多" };
  }
  return issue.inclusive === false ? { en: "over", zh: "应大于" } : { en: "at least", zh: "至少" };
}

function outOfBounds(issue: Bound): Refusal {
  const code = issue.code === "too_big" ? "too-big" : "too-small";
  const bound = issue.code === "too_big" ? issue.maximum : issue.minimum;
  const { en, zh } = relationOf(issue);
  if (issue.origin !== "string" && issue.origin !== "array") {
    return refusal(code, `This must be ${en} ${bound}.`, `数值${zh} ${bound}。`);
  }
  if (code === "too-small" && bound === 1 && !issue.exact) {
    return refusal(code, "This cannot be empty.", "这一项不能为空。");
  }
  const unit =
    issue.origin === "string" ? { en: "character", zh: "个字" } : { en: "item", zh: "项" };
  const units = bound === 1 ? unit.en : `${unit.en}s`;
  return refusal(code, `This must have ${en} ${bound} ${units}.`, `${zh} ${bound} ${unit.zh}。`);
}

/** Why a schema refused a value, in words for whoever typed it. */
export function causeOf(issue: Issue): Refusal {
  switch (issue.code) {
    case "invalid_type":
      return mustBe("wrong-type", choicesOf(issue));
    case "invalid_value":
    case "invalid_union":
      return mustBe("invalid-value", choicesOf(issue));
    case "too_big":
    case "too_small":
      return outOfBounds(issue);
    case "invalid_format": {
      const format = formats[issue.format];
      if (format) return mustBe("wrong-format", [format]);
      return refusal("wrong-format", "This is not written in the right form.", "格式不对。");
    }
    case "unrecognized_keys":
      return refusal(
        "unknown-field",
        "There is no such field. Check its spelling.",
        "没有这个字段，请检查拼写。",
      );
    case "invalid_key":
    case "invalid_element":
      return issue.issues[0] ? causeOf(issue.issues[0]) : unusable;
    case "custom":
      if (issue.params?.code === unstorableText.code) return unstorableText;
      return issue.params?.refusal ?? unusable;
    default:
      return unusable;
  }
}
