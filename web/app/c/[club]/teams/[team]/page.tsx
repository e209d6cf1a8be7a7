"use client";

import { TeamPage } from "../../../../../features/league/teams/team-page.tsx";
import { withMessages } from "../../../../../shared/i18n/with-messages.tsx";

export default withMessages(TeamPage, "club", "judge", "league", "replay", "statistics");
