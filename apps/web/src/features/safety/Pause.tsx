import { callPause, liftPause } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { narrow, openTab, show, useIsPlayer, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import { Glyph } from '../../ui/Glyph';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { Step } from '../../widgets/stage/Step';
import css from './pause.module.css';

export function PauseButton({ children = t('Pause') }: { children?: string }) {
  return (
    <CommandButton rule={callPause} args={{}} title={t('Stop play. Nobody is told who asked.')}>
      <Glyph path="M8 5v12M14 5v12">{children}</Glyph>
    </CommandButton>
  );
}

/** It neither closes the dialog nor takes the focus, so whatever was being written there is kept. */
function InADialog() {
  const isPlayer = useIsPlayer();
  const paused = useTableStore((state) => state.table.pause.size > 0);
  return (
    <>
      {isPlayer && (
        <span className={css.corner}>
          <PauseButton>{t('Pause the table')}</PauseButton>
        </span>
      )}
      {paused && (
        <p role="alert" className={css.band}>
          <strong>{t('Play is paused.')}</strong>{' '}
          {isPlayer ? t('Nobody is told who asked.') : t('The players are taking a moment.')}
        </p>
      )}
    </>
  );
}

export const PAUSE_IN_A_DIALOG = <InADialog />;

/** It looks the same to whoever called it as to everyone else. */
export function Paused({ pause }: { pause: string }) {
  const isPlayer = useIsPlayer();
  const lift = isPlayer && (
    <CommandButton rule={liftPause} args={{ pause }} look="gold">
      {t('Lift the pause')}
    </CommandButton>
  );
  return (
    <Step
      key={pause}
      above={t('Oars at rest')}
      title={t('Play is paused')}
      announce={t('Play is paused.')}
      footer={lift}
    >
      {isPlayer && (
        <>
          <p className="muted">
            {t(
              'Take a breath, or talk it over. The GM can rewind, and anyone can add a line or a veil. Dice and unsent words are kept just as they were.',
            )}
          </p>
          <div className="row">
            <Button onClick={() => show({ kind: 'safety' })}>{t('Lines and veils')}</Button>
            {narrow.matches && <Button onClick={() => openTab('chat')}>{t('Open the chat')}</Button>}
          </div>
        </>
      )}
    </Step>
  );
}
