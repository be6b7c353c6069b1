import { sql, type Placeholder, type SQL, type SQLWrapper } from "drizzle-orm";

type Count = number | Placeholder;

/** An order with its limit, for a prepared query. Given a bare parameter, as drizzle's `limit` is, SQLite plans it again at each run. */
export function firstBy(order: SQLWrapper, limit: Count, offset: Count = 0): SQL {
  return sql`${order} limit +${limit} offset +${offset}`;
}
