import { z } from "zod";

/**
 * A long list that is checked only as far as its first faulty item. Zod would gather every fault,
 * and a few megabytes of them exhaust the memory.
 */
export function untilFault<Item extends z.ZodType>(
  item: Item,
  most: number,
): z.ZodType<z.output<Item>[]> {
  const cut = (list: unknown): unknown => {
    if (!Array.isArray(list) || list.length > most) return list;
    const first = list.findIndex((each) => !item.safeParse(each).success);
    return first < 0 ? list : list.slice(0, first + 1);
  };
  return z.preprocess(cut, z.array(item).max(most));
}
