import { placeholder } from "../../../../../address/placeholder.ts";

export { Outlet as default } from "../../../../../address/placeholder.ts";

export const generateStaticParams = placeholder("season");
