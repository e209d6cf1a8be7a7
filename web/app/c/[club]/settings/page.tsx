export { Settings as default } from "../../../../features/club/settings/settings.tsx";
