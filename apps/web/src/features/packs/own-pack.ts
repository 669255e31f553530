import { BadFile } from '@wine-dark-sea/protocol/files/faults';
import {
  complaintOf,
  faultsOfIslands,
  msg,
  PACK_FORMAT,
  type Pack,
  type PackIsland,
  type Parsed,
  type Plan,
  pack,
  packIsland,
  refuse,
  sameData,
} from '@wine-dark-sea/rules/core';
import { changePack } from '../../offline/shelf';
import { LANGUAGE, t } from '../../platform/language';
import { localStore } from '../../platform/storage';

function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(5)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The id of the pack that this browser's player writes in. It is random, so that friends' packs never share one. */
export function ownPackId(): string {
  const id = localStore.read<string>('own-pack') ?? `islands-${newId()}`;
  localStore.write('own-pack', id);
  return id;
}

export function changeOwnPack(author: string, change: (own: Pack) => Pack): Promise<void> {
  const id = ownPackId();
  const about = {
    id,
    version: '1',
    language: LANGUAGE,
    title: t('{author}’s islands', { author }),
    author,
    licence: t('All rights reserved'),
  };
  // Otherwise a browser that is short of space may clear them away.
  void navigator.storage?.persist?.();
  return changePack(id, (old) => {
    const { data, error } = pack.safeParse(
      change(old ?? { game: 'wine-dark-sea', pack: PACK_FORMAT, ...about, islands: [] }),
    );
    const [issue] = error?.issues ?? [];
    if (!data)
      throw new BadFile((issue && complaintOf(issue)) ?? msg('wrong-form', 'It does not have the right form.'));
    return data;
  });
}

const PARTS: Record<string, string> = {
  name: t('name'),
  text: t('sight'),
  inhabitants: t('inhabitants'),
  danger: t('danger'),
  temptation: t('temptation'),
  moment: t('moment'),
  follows: t('follower'),
  ends: t('endings'),
  secretAfter: t('secret'),
  secret: t('secret'),
  sign: t('sign'),
  pitch: t('pitch'),
  question: t('question'),
  ties: t('ties'),
  reckoning: t('reckoning'),
};

/** A finished plan as an island of a pack, or the first thing that is wrong with it, and where. */
export function islandFrom({ source: _, ...plan }: Plan, id = newId()): Parsed<PackIsland> {
  // Through JSON, so that a field which has been unset is gone.
  const { data, error } = packIsland.safeParse(JSON.parse(JSON.stringify({ id, ...plan })));
  const [between] = data ? faultsOfIslands([data]) : [];
  if (data && !between) return { value: data, refusal: null };
  const [part = ''] = (error?.issues[0]?.path ?? between?.path.slice(2) ?? []).map(String);
  const [issue] = error?.issues ?? [];
  const cause =
    (issue ? complaintOf(issue) : between?.message) ?? msg('wrong-form', 'It does not have the right form.');
  return {
    value: null,
    refusal: refuse(part ? msg('in-part', 'In the {part}: {cause}', { part: PARTS[part] ?? part, cause }) : cause),
  };
}

export function withIsland(own: Pack, island: PackIsland): Pack {
  const at = own.islands.findIndex(({ id }) => id === island.id);
  return { ...own, islands: at < 0 ? [...own.islands, island] : own.islands.with(at, island) };
}

/** A friend's pack replaces its earlier version. A copy of the player's own adds what differs, and replaces nothing. */
export function shelve(opened: Pack): Promise<void> {
  if (opened.id !== ownPackId()) return changePack(opened.id, () => opened);
  return changeOwnPack(opened.author, (own) => {
    const isHeld = (island: PackIsland) => own.islands.some((held) => sameData({ ...held, id: island.id }, island));
    const added = opened.islands.filter((island) => !isHeld(island)).map((island) => ({ ...island, id: newId() }));
    return { ...own, islands: [...own.islands, ...added] };
  });
}
