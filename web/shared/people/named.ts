/** A player or a team. A bot, a guest or a name on a published table may have no id. */
export interface Named {
  readonly id?: string | null | undefined;
  readonly name: string;
}
