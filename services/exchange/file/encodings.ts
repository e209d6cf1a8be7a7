/** What a file that is not Unicode may be in. GB18030 includes GBK. */
export const encodings = ["gb18030", "big5", "windows-1252"] as const;
export type Encoding = (typeof encodings)[number];
