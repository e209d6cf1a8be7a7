"use client";

import { Join } from "../../features/club/account/join.tsx";
import { withMessages } from "../../shared/i18n/with-messages.tsx";

export default withMessages(Join, "club");
