import { placeholder } from "../../../../../shared/address/placeholder.ts";

export { Outlet as default } from "../../../../../shared/address/placeholder.ts";

export const generateStaticParams = placeholder("team");
