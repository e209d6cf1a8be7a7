import type { Tone } from "../../ui/tag.tsx";

/** The pages' own colours in one theme, whichever the reader has chosen. */
export interface Palette {
  /** By the name of its variable, such as `text-soft`. */
  colour(name: string): string;
  tone(tone: Tone): { strong: string; soft: string; round: boolean };
}

function readVariable(variable: string, theme: string, tone: Tone = "plain"): string {
  const probe = document.createElement("span");
  Object.assign(probe.dataset, { theme, tone });
  document.body.append(probe);
  const value = getComputedStyle(probe).getPropertyValue(`--${variable}`).trim();
  probe.remove();
  return value;
}

export function pageFont(variable: "font" | "font-brush"): string {
  return readVariable(variable, "light");
}

export function paletteOf(theme: "light" | "dark"): Palette {
  const known = new Map<string, string>();
  function read(variable: string, tone?: Tone): string {
    const key = `${variable} ${tone}`;
    const value = known.get(key) ?? readVariable(variable, theme, tone);
    known.set(key, value);
    return value;
  }
  return {
    colour: (name) => read(name),
    tone: (tone) => ({
      strong: read("tone", tone),
      soft: read("tone-soft", tone),
      round: read("chip-radius", tone) === "50%",
    }),
  };
}
