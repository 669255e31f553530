import { placeIsland } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { Button } from '../../ui/Button';
import { CommandButton } from '../../widgets/commands/CommandButton';
import css from './chart.module.css';
import { bearingOf, type Place } from './places';
import type { Mode, Plotting } from './plotting';

const NAMES: Record<Mode, string> = { place: t('Place the next island'), ping: t('Ping'), move: t('Move an island') };

function hintFor({ mode, moving, next, drafted }: Plotting, islands: readonly Place[]): string {
  if (moving?.spot)
    return t('{island} would lie {bearing}.', { island: moving.island.name, bearing: bearingOf(moving.spot, islands) });
  if (moving)
    return islands.length > 1
      ? t('Pick a new spot for {island}, or another island.', { island: moving.island.name })
      : t('Pick a new spot for {island}.', { island: moving.island.name });
  if (mode === 'ping' || !next) return t('Pick a spot to ping it for everyone.');
  return drafted
    ? t('It will lie {bearing}.', { bearing: bearingOf(next.spot, islands) })
    : t('Pick a spot, or leave it to the wind.');
}

/** Says what a click on the chart will do, and lets the GM change that. */
export function Modes({ plotting, islands }: { plotting: Plotting; islands: readonly Place[] }) {
  const { modes, mode, moving } = plotting;
  return (
    <div className={css.modes}>
      {modes.length > 1 && (
        <fieldset aria-label={t('What picking a spot does')}>
          {modes.map((each) => (
            <Button key={each} look="chip" aria-pressed={each === mode} onClick={() => plotting.setMode(each)}>
              {NAMES[each]}
            </Button>
          ))}
        </fieldset>
      )}
      <p aria-live="polite">{hintFor(plotting, islands)}</p>
      {mode === 'place' && plotting.drafted && (
        <Button look="quiet" onClick={plotting.forgetDraft}>
          {t('Leave it to the wind')}
        </Button>
      )}
      {moving?.spot && (
        <CommandButton
          rule={placeIsland}
          args={{ island: moving.island.id, spot: moving.spot }}
          onDone={plotting.reset}
        >
          {t('Move it')}
        </CommandButton>
      )}
      {moving && (
        <Button look="quiet" onClick={plotting.reset}>
          {t('Cancel')}
        </Button>
      )}
    </div>
  );
}
