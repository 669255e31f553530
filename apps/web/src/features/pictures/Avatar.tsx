import type { Motif } from '@wine-dark-sea/rules/core';
import { portraitOf } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useTableStore } from '../../session';
import { onDemand } from '../../ui/onDemand';
import { Picture } from './Picture';
import css from './picture.module.css';

const BARE = { failing: () => null };
const CharacterEmblem = onDemand(t('The emblem'), () => import('./art').then((code) => code.CharacterEmblem), BARE);
const PlainEmblem = onDemand(t('The emblem'), () => import('./art').then((code) => code.PlainEmblem), BARE);

/** A character's portrait, or else their emblem. Without a character it shows `motif`. A name is always beside it. */
export function Avatar({ character: id = '', motif = 'lyre' }: { character?: string; motif?: Motif }) {
  const character = useTableStore(({ table }) => table.character.get(id));
  const picked = useTableStore(({ table }) => table.emblem.get(id)?.motif);
  const portrait = useTableStore(({ table }) => portraitOf(table, id));
  const emblem = character ? <CharacterEmblem character={character} picked={picked} /> : <PlainEmblem motif={motif} />;
  return <span className={css.avatar}>{portrait ? <Picture id={portrait} alt="" /> : emblem}</span>;
}
