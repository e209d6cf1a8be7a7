"use client";

import { SeasonPage } from "../../../../../features/league/seasons/season-page.tsx";
import { withMessages } from "../../../../../shared/i18n/with-messages.tsx";

export default withMessages(SeasonPage, "club", "judge", "league", "replay", "room", "statistics");
