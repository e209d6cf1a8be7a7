export { NotFound as default } from "../shared/frame/not-found.tsx";
