import { need } from '@wine-dark-sea/rules/core';
import { OPTIONS } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { show, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';

/** Names the options that are on, and leads to where they are chosen. */
export function OptionsLine() {
  const { options } = need(useRuleContext().table, 'voyage');
  const names = options.map((id) => OPTIONS[id].name);
  return (
    <div className="spread">
      <p className="muted small">
        {names.length ? t('Playing with {names}.', { names }) : t('Playing the designer’s draft, with no options.')}
      </p>
      <Button onClick={() => show({ kind: 'options' })}>{t('Table options')}</Button>
    </div>
  );
}
