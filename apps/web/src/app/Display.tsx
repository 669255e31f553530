import '../platform/old-arrays';
import { Overlay } from '../features/overlay/Overlay';
import { Tv } from '../features/tv/Tv';

/** The views that are only looked at: a TV, and a stream's sources. */
export default function Display({ page, table, token }: { page: string; table: string; token: string }) {
  const View = page === 'tv' ? Tv : Overlay;
  return <View key={table} table={table} secret={token} />;
}
