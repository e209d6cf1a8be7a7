import { codeOf, isUniqueViolation } from "../../db/errors.ts";

/** For a write's `catch`. Unlike a look beforehand, the constraint cannot be raced. */
export function onDuplicate(rejection: () => Error): (error: unknown) => never {
  return (error) => {
    throw isUniqueViolation(error) ? rejection() : error;
  };
}

/** For a deletion's `catch`: something still refers to the row. */
export function onReferred(rejection: () => Error): (error: unknown) => never {
  return (error) => {
    throw codeOf(error) === "23503" ? rejection() : error;
  };
}
