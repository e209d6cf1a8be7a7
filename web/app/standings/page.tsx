"use client";

import { PublishedPage } from "../../features/league/standings/published/page.tsx";
import { withMessages } from "../../shared/i18n/with-messages.tsx";

export default withMessages(PublishedPage, "club", "league", "replay");
