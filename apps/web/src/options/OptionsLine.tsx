import { OPTIONS } from '@wine-dark-sea/rules/options/options';
import { need } from '@wine-dark-sea/rules/table/table';
import { listed } from '@wine-dark-sea/rules/table/wording';
import { Button } from '../look/Button';
import { show } from '../table/screen';
import { useScene } from '../table/store';

/** Names the options that are on, and leads to where they are chosen. */
export function OptionsLine() {
  const { options } = need(useScene().table, 'voyage');
  const names = options.map((id) => OPTIONS[id].name);
  return (
    <div className="spread">
      <p className="muted small">
        {names.length ? `Playing with ${listed(names)}.` : 'Playing the designer’s draft, with no options.'}
      </p>
      <Button onClick={() => show({ kind: 'options' })}>Table options</Button>
    </div>
  );
}
