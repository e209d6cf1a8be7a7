import type { Seat } from "../../../../engine/contract.ts";
import type { RoleId } from "../../roles/role.ts";
import { deckOf } from "../../rules/board.ts";
import { cardOf } from "../../rules/seats.ts";
import { without } from "../../rules/spare.ts";
import type { Board, SeatStatus, State } from "../../rules/state.ts";
import { updated } from "../../rules/updated.ts";
import { type Turner, turnersOn } from "./board-skills.ts";

/** For a skill that turns a neighbour: the seat that it is taken to have turned, or none. */
export type Suspects = ReadonlyMap<Turner["skill"], Seat | null>;

/** What a seat may be at some moment, given the card that it was dealt and these spare cards. */
export class SeatForms {
  readonly turners: readonly Turner[];
  /** The cards that were dealt. */
  readonly seated: Board;
  /** A DQ or a club's own role may keep a skill from being used at its usual moment. */
  private readonly isIrregular: boolean;

  constructor(
    readonly known: State,
    readonly spare: readonly RoleId[],
    private readonly suspects: Suspects = new Map(),
  ) {
    this.turners = turnersOn(known);
    const deck = without(deckOf(known.board), spare);
    this.seated = known.board
      .map((card) => ({ ...card, count: deck.filter((role) => role === card.role).length }))
      .filter(({ count }) => count > 0);
    this.isIrregular = known.disqualified.length > 0 || known.board.some(({ rule }) => rule);
  }

  /** The seat that a skill has turned, if the viewer ever saw which. */
  seenTurned({ skill }: Turner): Seat | undefined {
    return this.known.changes.find(({ by }) => by === skill.id)?.seat;
  }

  statusesAt(state: State, seat: Seat, dealt: RoleId, turners = this.turners): SeatStatus[] {
    return turners.reduce<SeatStatus[]>(
      (statuses, turner) => {
        return statuses.flatMap((status) => {
          const changes = this.changesBy(turner, state, seat, dealt, status);
          return changes.map((change) => ({ ...status, ...change }));
        });
      },
      [{}],
    );
  }

  /** The dealt cards, each in the group that the spare cards settle for it, if they do. */
  settled(): Board {
    const certain = this.turners.filter(({ turning }) => turning.certain);
    const table = { ...this.known, spare: this.spare };
    return this.seated.map((card) => {
      const turning = certain.find(({ call }) => call.role.id === card.role)?.turning;
      const groups = turning?.statuses(table).map((status) => status.group ?? status.card?.group);
      const [group, other] = new Set(groups);
      return group && !other ? { ...card, group } : card;
    });
  }

  /** An empty change leaves it as it is. None at all means that it was not dealt this card. */
  private changesBy(
    turner: Turner,
    state: State,
    seat: Seat,
    dealt: RoleId,
    status: SeatStatus,
  ): readonly SeatStatus[] {
    const { skill, call, turning } = turner;
    const held = status.borrowed ? [dealt, ...this.spare] : [dealt, status.card?.role];
    if (turning.of === "holder" && !held.includes(call.role.id)) return [{}];
    const seen = state.changes.filter((change) => change.by === skill.id && change.seat === seat);
    const seenStatus = seen.length > 0 ? [Object.assign({}, ...seen.map((it) => it.status))] : null;
    const possible = (): readonly SeatStatus[] =>
      turning.statuses(updated(state, { spare: this.spare }));

    if (turning.of === "holder") {
      return (
        seenStatus ?? (turning.certain && !this.isIrregular ? possible() : [{}, ...possible()])
      );
    }
    const group = status.group ?? (status.card ?? cardOf(state, dealt))?.group;
    const isGood = group === "god" || group === "villager";
    const suspect = this.seenTurned(turner) ?? this.suspects.get(skill);
    if (suspect === undefined) return isGood ? [{}, ...possible()] : [{}];
    if (suspect !== seat) return [{}];
    if (!isGood && !this.isIrregular) return [];
    const turned = possible();
    return seenStatus ?? (this.isIrregular || turned.length === 0 ? [{}, ...turned] : turned);
  }
}
