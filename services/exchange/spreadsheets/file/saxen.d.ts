// The package has no types of its own. These are of the part that xml.ts uses.
declare module "saxen" {
  type Attributes = () => Record<string, string> | false;

  export class Parser {
    on(event: "openTag", hook: (name: string, attributes: Attributes) => void): this;
    on(event: "closeTag" | "cdata" | "text", hook: (value: string) => void): this;
    on(event: "error", hook: () => void): this;
    write(chunk: string): this;
    end(): unknown;
  }
}
