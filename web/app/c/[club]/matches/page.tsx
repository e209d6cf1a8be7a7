"use client";

import { MatchList } from "../../../../features/club/match-list/match-list.tsx";
import { withMessages } from "../../../../shared/i18n/with-messages.tsx";

export default withMessages(MatchList, "club", "league", "room");
