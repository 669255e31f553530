import { inPort, need, OPTION_IDS, type OptionId } from '@wine-dark-sea/rules/core';
import { OPTIONS, PRESETS, precheck, setOptions } from '@wine-dark-sea/rules/features';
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
    <Dialog title="Table options" onClose={closeOverlay}>
      {fixed && <p className="warning">{fixed.reason}</p>}
      <fieldset
        className="stack"
        aria-busy={changing}
        onClickCapture={(event) => changing && event.stopPropagation()}
        style={{ gap: 14 }}
      >
        <legend className="unseen">Presets and options</legend>
        <div className="row">
          {PRESETS.map((preset) => (
            <CommandButton
              key={preset.name}
              rule={setOptions}
              args={{ options: withinReach(preset.options) }}
              look="chip"
              aria-pressed={preset.options.join() === options.join()}
            >
              {preset.name}
            </CommandButton>
          ))}
        </div>
        {OPTION_IDS.map((id) => {
          const { name, line, shapesCrew } = OPTIONS[id];
          const on = options.includes(id);
          return (
            <div key={id} className="spread">
              <div>
                <strong>{name}</strong> {shapesCrew && <span className="muted small">set before sailing</span>}
                <p className="muted small">{line}</p>
              </div>
              <CommandButton
                rule={setOptions}
                args={{ options: on ? options.filter((other) => other !== id) : [...options, id] }}
                aria-label={name}
                aria-pressed={on}
                style={{ width: 56 }}
              >
                {on ? 'On' : 'Off'}
              </CommandButton>
            </div>
          );
        })}
      </fieldset>
      <div>
        <RuleLink topic="Table options">The options in full</RuleLink>
      </div>
    </Dialog>
  );
}
