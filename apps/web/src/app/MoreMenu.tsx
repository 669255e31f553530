import { isAlone, isGm } from '@wine-dark-sea/rules/core';
import { SoundSwitch } from '../features/alerts/SoundSwitch';
import { HandsetSwitch } from '../features/tv/HandsetSwitch';
import { isLocal } from '../platform/saved-seats';
import { closeOverlay, narrow, type Overlay, show, useIsPlayer, useRuleContext, useTableStore } from '../session';
import { buttonClass } from '../ui/Button';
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
  'The story': [
    { name: 'Epic', line: 'Read or search the book', open: opening({ kind: 'epic' }), forWhom: 'anyone' },
    { name: 'Sea chart', line: 'The route so far', open: opening({ kind: 'chart' }), forWhom: 'anyone' },
    { name: 'Replay', line: 'Watch it again', open: opening({ kind: 'replay' }), forWhom: 'anyone' },
    { name: 'Ask the oracle', line: 'Yes, no, or an idea', open: opening({ kind: 'ask' }), forWhom: 'gm' },
    { name: 'Rewind', line: 'Undo part of the story', open: opening({ kind: 'rewind' }), forWhom: 'gm' },
  ],
  Yours: [
    { name: 'Notes', line: 'And your next island', open: opening({ kind: 'notes' }) },
    { name: 'Your islands', line: 'Write one, or open a pack', open: opening({ kind: 'islands' }) },
    { name: 'Alerts', line: 'Notifications and tips', open: opening({ kind: 'alerts' }) },
    { name: 'Rules', line: 'Look anything up', open: openRules, forWhom: 'anyone' },
  ],
  'The table': [
    { name: 'Invite', line: 'Players and watchers', open: opening({ kind: 'invite' }) },
    {
      name: 'Show on a TV',
      line: 'One big screen for all',
      open: opening({ kind: 'tv' }),
      forWhom: 'anyone',
      needsServer: true,
    },
    { name: 'Seats', line: 'Who is here', open: opening({ kind: 'seats' }), forWhom: 'anyone' },
    { name: 'Pace', line: 'Live, by post, or away', open: opening({ kind: 'pace' }), forWhom: 'group' },
    { name: 'Lines and veils', line: 'What stays out', open: opening({ kind: 'safety' }) },
    { name: 'The voyage', line: 'Length, options, saving', open: opening({ kind: 'settings' }) },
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
    <nav className="stack" aria-label="More">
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
      <div className="spread">
        <a href="#/" className={buttonClass('quiet')}>
          Your other voyages
        </a>
        {narrow.matches && <SoundSwitch />}
      </div>
    </nav>
  );
}
