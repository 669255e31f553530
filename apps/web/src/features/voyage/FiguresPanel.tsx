import { during, figuresOf, isGm } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { show, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Fold } from '../../ui/fields';
import { CharacterLine, Panel } from '../crew/Roster';

export function FiguresPanel() {
  const ctx = useRuleContext();
  const figures = figuresOf(ctx.table);
  const ashore = !during(ctx, 'island');
  if (!ashore && figures.length === 0) return null;
  const lines = (present: boolean) =>
    figures
      .filter((figure) => figure.present === present)
      .map((figure) => <CharacterLine key={figure.id} character={figure} />);
  const add = isGm(ctx) && ashore && (
    <Button look="quiet" aria-label={t('Add a figure')} onClick={() => show({ kind: 'figures' })}>
      {t('Add')}
    </Button>
  );
  return (
    <Panel title={t('On the island')} action={add}>
      {figures.length === 0 && <p className="muted small">{t('Nobody has shown themselves yet.')}</p>}
      {lines(true)}
      {figures.some(({ present }) => !present) && <Fold title={t('Met before')}>{lines(false)}</Fold>}
    </Panel>
  );
}
