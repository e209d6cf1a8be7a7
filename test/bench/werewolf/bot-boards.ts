import { presets } from "../../../services/games/werewolf/rules/presets.ts";

const classic = `standard guard half-blood wolf-king white-wolf-king wolf-beauty gargoyle dreamer
  nightmare hidden-wolf mechanical-wolf nine six`.split(/\s+/);

/** The boards on which bots are held to a target against random play. */
export const classicPresets = presets.filter(({ id }) => classic.includes(id));
export const leaguePresets = presets.filter(({ id }) => !classic.includes(id));
