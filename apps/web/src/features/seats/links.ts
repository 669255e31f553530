import { fragmentFor, home, type Page } from '../../platform/routes';
import { useTableStore } from '../../session/store';

const THIS_COMPUTER = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** Makes this table's links, at the address that the host has named, or else the one that this browser used. */
export function useLinks() {
  const table = useTableStore((state) => state.id);
  const base = new URL(useTableStore((state) => state.publicUrl) ?? home());
  return {
    local: THIS_COMPUTER.test(base.hostname),
    linkTo: (page: Page, secret: string) => base + fragmentFor(page, table, secret),
  };
}
