import { inPort, need, OPTION_IDS, type OptionId } from '@wine-dark-sea/rules/core';
import { OPTIONS, PRESETS, precheck, setOptions } from '@wine-dark-sea/rules/features';
import { say, t } from '../../platform/language';
import { closeOverlay, useRuleContext, useTableStore } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { RuleLink } from '../../widgets/reference/Reference';

export default function OptionsDialog() {
  const ctx = useRuleContext();
  const { options } = need(ctx.table, 'voyage');
  // At sea, a preset leaves alone the options that shaped the crew.
  const withinReach = (preset: OptionId[]) =>
    OPTION_IDS.filter((id) => (OPTIONS[id].shapesCrew && !inPort(ctx.table) ? options : preset).includes(id));
  const fixed = precheck(ctx, setOptions, { options });
  // Each command names the whole set, so a second one must not be made from a set that the first is about to change.
  const changing = useTableStore(({ outbox }) => outbox.some(({ message }) => message.type === setOptions.type));
  return (
    <Dialog title={t('Table options')} onClose={closeOverlay}>
      {fixed && <p className="warning">{say(fixed)}</p>}
      <fieldset
        className="stack"
        aria-busy={changing}
        onClickCapture={(event) => changing && event.stopPropagation()}
        style={{ gap: 14 }}
      >
        <legend className="unseen">{t('Presets and options')}</legend>
        <div className="row">
          {PRESETS.map((preset) => (
            <CommandButton
              key={say(preset.name)}
              rule={setOptions}
              args={{ options: withinReach(preset.options) }}
              look="chip"
              aria-pressed={preset.options.join() === options.join()}
            >
              {say(preset.name)}
            </CommandButton>
          ))}
        </div>
        {OPTION_IDS.map((id) => {
          const { name, line, shapesCrew } = OPTIONS[id];
          const on = options.includes(id);
          return (
            <div key={id} className="spread">
              <div>
                <strong>{say(name)}</strong>{' '}
                {shapesCrew && <span className="muted small">{t('set before sailing')}</span>}
                <p className="muted small">{say(line)}</p>
              </div>
              <CommandButton
                rule={setOptions}
                args={{ options: on ? options.filter((other) => other !== id) : [...options, id] }}
                aria-label={say(name)}
                aria-pressed={on}
                style={{ minWidth: 56 }}
              >
                {on ? t('On') : t('Off')}
              </CommandButton>
            </div>
          );
        })}
      </fieldset>
      <div>
        <RuleLink topic="Table options">{t('The options in full')}</RuleLink>
      </div>
    </Dialog>
  );
}
