import { awards } from "../points/constants.ts";
import { plainScheme, type Scheme } from "../points/scheme.ts";

/** Whether it still has the prices of an imported season, which nobody chose. */
export function isUnpriced(scheme: Scheme): boolean {
  const rules = Object.keys({ ...scheme.prices, ...plainScheme.prices });
  return (
    rules.every(
      (id) => (scheme.prices[id]?.points ?? 0) === (plainScheme.prices[id]?.points ?? 0),
    ) && awards.every((award) => scheme.awards[award] === plainScheme.awards[award])
  );
}
