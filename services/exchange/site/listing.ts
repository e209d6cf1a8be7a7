/**
 * Says of each field of a reply whether it is published. `true` publishes a plain value or a list
 * of them, and a function gives what stands in its place. A field that is not listed is left out, and
 * the types insist on every one, so whoever adds a field to a reply has to decide.
 */
export type Listing<Value> = ((value: Value) => Value) | Fields<NonNullable<Value>>;

export type Fields<Value> = [Value] extends [string | number | boolean]
  ? true
  : [Value] extends [readonly (infer Item)[]]
    ? Fields<NonNullable<Item>>
    : { readonly [Key in keyof Value]-?: Listing<Value[Key]> };

function copy(value: unknown, listing: unknown): unknown {
  if (typeof listing === "function") return listing(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => copy(item, listing));
  if (listing === true) throw new Error("The fields of an object must be listed one by one.");
  const fields = Object.entries(listing as object).map(([name, inner]) => {
    return [name, copy(Reflect.get(value, name), inner)];
  });
  return Object.fromEntries(fields);
}

export function onlyListed<Value>(value: Value, listing: NoInfer<Listing<Value>>): Value {
  return copy(value, listing) as Value;
}

/** For a field that is not published. */
export function withheld<const Blank>(blank: Blank): () => Blank {
  return () => blank;
}

/** For a table whose keys are ids. */
export function byId<Value>(
  listing: Listing<Value>,
): (table: Readonly<Record<string, Value>>) => Record<string, Value> {
  return (table) => {
    const entries = Object.entries(table).map(([id, value]) => [id, onlyListed(value, listing)]);
    return Object.fromEntries(entries);
  };
}

/** Plain values that are all published. */
export function plain<const Name extends string>(...names: Name[]): Record<Name, true> {
  return Object.fromEntries(names.map((name) => [name, true])) as Record<Name, true>;
}
