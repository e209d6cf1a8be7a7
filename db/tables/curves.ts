export interface CurveTables {
  /** Derived from the log, and made again when it is missing. */
  curves: {
    match_id: string;
    /** The method, and the last event to change the match's steps, when the curve was made. */
    basis: string;
    /** Over all its points. */
    playouts: number;
    curve: object;
  };
}
