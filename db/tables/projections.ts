export interface ProjectionTables {
  /** The newest version that has taken a projection up. With no row it is 1, and done. */
  projections: {
    club_id: string;
    game: string;
    name: string;
    version: number;
    /** How far the change to that version has got, so that any server can go on from there. */
    state: "marking" | "rebuilding" | "done";
  };
}
