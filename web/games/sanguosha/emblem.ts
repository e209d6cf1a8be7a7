import { identityNames } from "../../../services/games/sanguosha/words/identities.ts";

export function emblemOf(identity: string): string {
  return identity in identityNames ? `sanguosha-${identity}` : "custom";
}
