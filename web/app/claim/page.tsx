"use client";

import { Claim } from "../../features/club/account/claim.tsx";
import { withMessages } from "../../shared/i18n/with-messages.tsx";

export default withMessages(Claim, "club");
