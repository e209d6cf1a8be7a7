import type { Command } from "commander";

const titles: Readonly<Record<string, string>> = {
  "Usage:": "用法：",
  "Arguments:": "参数：",
  "Options:": "选项：",
  "Global Options:": "通用选项：",
  "Commands:": "命令：",
};

const phrases: readonly (readonly [RegExp, string])[] = [
  [/^error: unknown command (.*)/, "没有 $1 这个命令。"],
  [/^error: unknown option (.*)/, "没有 $1 这个选项。"],
  [/^error: missing required argument (.*)/, "缺少参数 $1。"],
  [/^error: required option (.*) not specified/, "缺少选项 $1。"],
  [/^error: option (.*) argument missing/, "选项 $1 缺少取值。"],
  [/^error: option (.*) argument (.*) is invalid\. ?/, "选项 $1 不能取 $2。"],
  [/^error: option (.*) cannot be used with option (.*)/, "选项 $1 不能与 $2 同时使用。"],
  [/^error: command-argument value (.*) is invalid for argument (.*?)\. ?/, "参数 $2 不能取 $1。"],
  [/^error: too many arguments.*/, "参数太多。"],
  [/Allowed choices are (.*)\./, "可选：$1。"],
  [/\(Did you mean (?:one of )?(.*)\?\)/, "（是不是 $1？）"],
];

function translate(complaint: string): string {
  return phrases.reduce((text, [english, chinese]) => text.replace(english, chinese), complaint);
}

/** Commander has no translations of its own. */
export function speakChinese(program: Command): void {
  program
    .configureHelp({
      ...program.configureHelp(),
      styleTitle: (title) => titles[title] ?? title,
      styleDescriptionText: (text) => {
        return text.replace(/\bdefault: /, "默认：").replace(/\bchoices: /, "可选：");
      },
    })
    .configureOutput({ outputError: (complaint, write) => write(translate(complaint)) });
}
