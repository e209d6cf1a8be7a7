import { usePathname } from "next/navigation";
import { useAddress } from "../../../shared/address/address.ts";
import { api, type RequestOptions } from "../../../shared/api/client.ts";
import { refresh } from "../../../shared/api/use-api.ts";

interface Studies {
  /** The API's path for the club's studies. */
  readonly path: string;
  /** The id in the address; empty on other pages. */
  readonly open: string;
  /** The page that lists them. */
  readonly page: string;
  pageOf(study: string): string;
  /** Writes to what lies below `path`, and reads all of it again. */
  write(below: string, options: RequestOptions): Promise<void>;
}

export function useStudies(): Studies {
  const { club, section } = useAddress();
  const [, , , , id = ""] = usePathname().split("/");
  const path = `/api/clubs/${club}/studies`;
  const page = `/c/${club}/studies`;
  return {
    path,
    page,
    open: section === "studies" ? id : "",
    pageOf: (study) => `${page}/${study}`,
    async write(below, options) {
      await api(path + below, options);
      await refresh(path);
    },
  };
}
