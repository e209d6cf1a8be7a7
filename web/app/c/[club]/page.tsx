"use client";

import { ClubHome } from "../../../features/club/front-page/club-home.tsx";
import { withMessages } from "../../../shared/i18n/with-messages.tsx";

export default withMessages(ClubHome, "club", "league", "room");
