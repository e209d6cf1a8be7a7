export { RoomsPage as default } from "../../../../room/opening/rooms-page.tsx";
