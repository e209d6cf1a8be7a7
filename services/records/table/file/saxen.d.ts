// The package has no types of its own. These are of the part that xml.ts uses.
declare module "saxen" {
  type Decode = (text: string) => string;
  type Attributes = () => Record<string, string> | false;

  export class Parser {
    on(
      event: "openTag",
      hook: (name: string, attributes: Attributes, decode: Decode) => void,
    ): this;
    on(event: "closeTag" | "cdata", hook: (value: string) => void): this;
    on(event: "text", hook: (value: string, decode: Decode) => void): this;
    on(event: "error", hook: () => void): this;
    write(chunk: string): this;
    end(): unknown;
  }
}
