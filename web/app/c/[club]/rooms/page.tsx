export { RoomsPage as default } from "../../../../features/room/opening/rooms-page.tsx";
