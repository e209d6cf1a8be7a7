/**
 * Typed words outside the log. The conditions are SQL over the table's row, and may read the
 * relations `club`, `person` and `author`, each of ids, and `touched`, the matches they were in.
 */
export interface FreeText {
  readonly table: string;
  readonly columns: readonly string[];
  /** The rows in which the person's names are masked. It must keep to the club. */
  readonly within: string;
  /** Those of them that the person wrote, whose words go altogether. */
  readonly theirs: string;
}

const inSeason = "season_id in (select id from seasons where club_id in (table club))";

export const freeTexts: readonly FreeText[] = [
  {
    table: "texts",
    columns: ["words"],
    within: "match_id in (table touched)",
    // What they entered or said. A title is the club's name for the match, whoever typed it.
    theirs: `exists (
      select from events
      left join match_seats as own
        on own.match_id = events.match_id and own.player_id in (table person)
      where (events.match_id, events.sequence) = (texts.match_id, texts.sequence)
        and texts.id is distinct from command #>> '{title,textId}'
        and (split_part(actor_id, ' ', 1) in (select id::text from author)
          or own.seat::text in (split_part(actor_id, 'seat:', 2), command ->> 'seat'))
    )`,
  },
  {
    table: "point_entries",
    columns: ["reason"],
    within: inSeason,
    theirs: "author_id in (table author)",
  },
  {
    table: "season_seats",
    columns: ["note"],
    within: inSeason,
    theirs: "match_id in (select match_id from season_matches where placed_by in (table author))",
  },
  { table: "season_matches", columns: ["label"], within: inSeason, theirs: "false" },
  {
    table: "match_days",
    columns: ["title", "place"],
    within: "club_id in (table club)",
    theirs: "false",
  },
  {
    table: "comments",
    columns: ["words"],
    within: "match_id in (select id from matches where club_id in (table club))",
    theirs: "author_id in (table author)",
  },
  {
    table: "studies",
    columns: ["title", "description"],
    within: "club_id in (table club)",
    theirs: "author_id in (table author)",
  },
  {
    table: "chapters",
    columns: ["title", "words"],
    within: "study_id in (select id from studies where club_id in (table club))",
    theirs: "study_id in (select id from studies where author_id in (table author))",
  },
];
