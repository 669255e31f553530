import { isAlone, isGm } from '@wine-dark-sea/rules/core';
import { SoundSwitch } from '../features/alerts/SoundSwitch';
import { HandsetSwitch } from '../features/tv/HandsetSwitch';
import { t } from '../platform/language';
import { isLocal } from '../platform/saved-seats';
import { closeOverlay, narrow, type Overlay, show, useIsPlayer, useRuleContext, useTableStore } from '../session';
import { buttonClass } from '../ui/Button';
import { LanguageSwitch } from '../ui/LanguageSwitch';
import { ThemeSwitch } from '../ui/ThemeSwitch';
import { lookUp } from '../widgets/reference/Reference';
import css from './more-menu.module.css';

const opening = (overlay: Overlay) => () => show(overlay);

function openRules(): void {
  closeOverlay();
  lookUp();
}

type Thing = { name: string; line: string; open(): void; forWhom?: 'anyone' | 'gm' | 'group'; needsServer?: true };

const GROUPS: Record<string, Thing[]> = {
  [t('The story')]: [
    { name: t('Epic'), line: t('Read or search the book'), open: opening({ kind: 'epic' }), forWhom: 'anyone' },
    { name: t('Sea chart'), line: t('The route so far'), open: opening({ kind: 'chart' }), forWhom: 'anyone' },
    { name: t('Replay'), line: t('Watch it again'), open: opening({ kind: 'replay' }), forWhom: 'anyone' },
    { name: t('Ask the oracle'), line: t('Yes, no, or an idea'), open: opening({ kind: 'ask' }), forWhom: 'gm' },
    { name: t('Rewind'), line: t('Undo part of the story'), open: opening({ kind: 'rewind' }), forWhom: 'gm' },
  ],
  [t('Yours')]: [
    { name: t('Notes'), line: t('And your next island'), open: opening({ kind: 'notes' }) },
    { name: t('Your islands'), line: t('Write one, or open a pack'), open: opening({ kind: 'islands' }) },
    { name: t('Alerts'), line: t('Notifications and tips'), open: opening({ kind: 'alerts' }) },
    { name: t('Rules'), line: t('Look anything up'), open: openRules, forWhom: 'anyone' },
  ],
  [t('The table')]: [
    { name: t('Invite'), line: t('Players and watchers'), open: opening({ kind: 'invite' }) },
    {
      name: t('Show on a TV'),
      line: t('One big screen for all'),
      open: opening({ kind: 'tv' }),
      forWhom: 'anyone',
      needsServer: true,
    },
    { name: t('Seats'), line: t('Who is here'), open: opening({ kind: 'seats' }), forWhom: 'anyone' },
    { name: t('Pace'), line: t('Live, by post, or away'), open: opening({ kind: 'pace' }), forWhom: 'group' },
    { name: t('Lines and veils'), line: t('What stays out'), open: opening({ kind: 'safety' }) },
    { name: t('The voyage'), line: t('Length, options, saving'), open: opening({ kind: 'settings' }) },
  ],
};

/** Everything that is not on the stage. A phone has it as a tab, and a desktop in its menu. */
export default function MoreMenu() {
  const ctx = useRuleContext();
  const isPlayer = useIsPlayer();
  const served = useTableStore(({ id }) => !isLocal(id));
  const isOffered = ({ forWhom }: Thing) =>
    forWhom === 'anyone' || (forWhom === 'gm' ? isGm(ctx) : isPlayer && !(forWhom === 'group' && isAlone(ctx.table)));
  return (
    <nav className="stack" aria-label={t('More')}>
      {Object.entries(GROUPS).map(([group, things]) => (
        <div key={group} className={css.menu}>
          <h2 className="rubric">{group}</h2>
          {things
            .filter((thing) => isOffered(thing) && (served || !thing.needsServer))
            .map(({ name, line, open }) => (
              <button key={name} type="button" aria-label={name} aria-description={line} onClick={open}>
                {name}
                <small>{line}</small>
              </button>
            ))}
        </div>
      ))}
      {isPlayer && served && <HandsetSwitch />}
      <ThemeSwitch />
      <LanguageSwitch />
      <div className="spread">
        <a href="#/" className={buttonClass('quiet')}>
          {t('Your other voyages')}
        </a>
        {narrow.matches && <SoundSwitch />}
      </div>
    </nav>
  );
}
