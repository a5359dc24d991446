// What the routes that read the index have in common.
import * as v from 'valibot';
import { address, big, noted, small, typedName, whole } from './fields.ts';

/** How far the index had got. If it `isLive`, that is within a few blocks of the chain. */
export const freshness = { block: big, isLive: v.boolean() };

export const pageSize = v.pipe(
  small,
  v.minValue(1, 'must be at least 1'),
  v.maxValue(100, 'must be at most 100'),
);

export const paging = {
  cursor: v.optional(noted(whole(62), 'The `next` of the page before')),
  limit: v.optional(pageSize, 20),
};

/** For the lists of tournaments and of duels. */
export const lobbySearch = {
  search: v.optional(v.pipe(typedName, v.trim())),
  viewer: v.optional(noted(address, 'With a `sort`, this player’s friends come first')),
};

type PageSchema<Item extends v.GenericSchema> = v.ObjectSchema<
  typeof freshness & { items: v.ArraySchema<Item, undefined>; next: typeof big },
  undefined
>;

/* @__NO_SIDE_EFFECTS__ */
export function pageOf<Item extends v.GenericSchema>(item: Item): PageSchema<Item> {
  return v.object({ ...freshness, items: v.array(item), next: big });
}
