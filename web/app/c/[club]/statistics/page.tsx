"use client";

import { StatisticsPage } from "../../../../features/statistics/statistics-page.tsx";
import { withMessages } from "../../../../shared/i18n/with-messages.tsx";

export default withMessages(StatisticsPage, "club", "league", "statistics");
