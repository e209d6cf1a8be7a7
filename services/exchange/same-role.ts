import { foldName } from "../clubs/names.ts";
import { serverGame } from "../games/index.ts";

/** The same for a built-in role and a custom one of its name. */
export function comparableRole(game: string, role: string): string {
  const { role: known, game: rules } = serverGame(game).formats.spreadsheetNames;
  const name = rules.results.roleName(role).zh;
  return known(name) ?? foldName(name);
}

/** One record may have kept as a custom role what another knows by its name. */
export function isSameRole(game: string, one: string, other: string): boolean {
  return one === other || comparableRole(game, one) === comparableRole(game, other);
}
