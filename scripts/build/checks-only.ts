import type { Plugin } from 'vite';

/** The steps of a rule, an option or a system that change a table. */
const DECIDING = ['decide', 'follow'];

type Node = { type?: string; key?: { name?: string }; start: number; end: number };

function decidingIn(node: unknown): Node[] {
  if (typeof node !== 'object' || node === null) return [];
  const { type, key } = node as Node;
  return type === 'Property' && DECIDING.includes(key?.name ?? '')
    ? [node as Node]
    : Object.values(node).flatMap(decidingIn);
}

/**
 * A page only checks commands, so this leaves their decisions, and all that only those use, out of its scripts. The
 * worker of a lone voyage is built apart, and keeps them.
 */
export function checksOnly(): Plugin {
  return {
    name: 'checks-only',
    apply: 'build',
    enforce: 'post',
    transform: {
      filter: { id: /packages\/rules\/src\/features\/.*\.ts$/ },
      handler(code) {
        const cut = (rest: string, { key, start, end }: Node) =>
          `${rest.slice(0, start)}${key?.name}: undefined${rest.slice(end)}`;
        return { code: decidingIn(this.parse(code)).reduceRight(cut, code), map: null };
      },
    },
  };
}
