"use client";

import { ImportPage } from "../../../../features/club/import/import-page.tsx";
import { withMessages } from "../../../../shared/i18n/with-messages.tsx";

export default withMessages(ImportPage, "club");
