/** Ids, hashes, keys and rooms' codes, which are drawn anew in every run. */
const drawn = /[\da-f]{8}-[\da-f-]{27}|[\da-f]{64}|(?=[\w-]*[A-Z])[\w-]{22,}|\b\d{8}\b/g;
/** The database's own clock is not the test's, which stands on 2026-03-06. */
const realDay = /(?!2026-03-06)\d{4}-\d\d-\d\d/g;
const realTime = /^(?!2026-03-06)\d{4}-\d\d-\d\dT[\d:.]+Z$/;

const isObject = (value) => typeof value === "object" && value !== null;

/** Compares what a release sent with what is sent now, which may only have more fields. */
export class Likeness {
  /** What stands in this run for each drawn value of the recording. */
  constructor(private readonly pairs = new Map<string, string>()) {}

  copy() {
    return new Likeness(new Map(this.pairs));
  }

  /** The recorded value, with this run's ids and keys. */
  inThisRun<Value>(recorded: Value): Value {
    return JSON.parse(JSON.stringify(recorded).replace(drawn, (id) => this.pairs.get(id) ?? id));
  }

  /** One line for each thing that is gone or has changed. */
  differences(recorded, actual, path = ""): string[] {
    const byId: (() => string[])[] = [];
    const found = this.compare(recorded, actual, path, byId);
    // Maps keyed by ids come last, when the ids have been met.
    for (const later of byId) found.push(...later());
    return found;
  }

  private compare(recorded, actual, path: string, byId): string[] {
    const changed = () => [
      `${path}: was ${JSON.stringify(recorded)}, is ${JSON.stringify(actual)}`,
    ];
    if (typeof recorded === "string" && typeof actual === "string") {
      // A refusal's words are for people, and its code for programs.
      const wording = /\.message(\.(zh|en))?$/.test(path);
      return wording || this.sameText(recorded, actual) ? [] : changed();
    }
    if (!isObject(recorded) || !isObject(actual)) return recorded === actual ? [] : changed();
    if (Array.isArray(recorded) !== Array.isArray(actual)) return changed();
    if (Array.isArray(recorded) && recorded.length !== actual.length) return changed();
    return Object.entries(recorded).flatMap(([key, value]) => {
      const field = () => this.compare(value, actual[this.inThisRun(key)], `${path}.${key}`, byId);
      if (!key.match(drawn)) return field();
      byId.push(field);
      return [];
    });
  }

  private sameText(recorded: string, actual: string): boolean {
    if (realTime.test(recorded)) return realTime.test(actual);
    const fixedPart = (text: string) => text.replace(drawn, "*").replace(realDay, "today");
    if (fixedPart(recorded) !== fixedPart(actual)) return false;
    const ids = actual.match(drawn) ?? [];
    return (recorded.match(drawn) ?? []).every((id, index) => {
      if (!this.pairs.has(id)) this.pairs.set(id, ids[index]);
      return this.pairs.get(id) === ids[index];
    });
  }
}
