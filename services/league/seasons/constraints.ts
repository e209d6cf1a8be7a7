import { codeOf } from "../../../db/errors.ts";

/** For a deletion's `catch`: something still refers to the row. */
export function onReferred(rejection: () => Error): (error: unknown) => never {
  return (error) => {
    throw codeOf(error) === "23503" ? rejection() : error;
  };
}
