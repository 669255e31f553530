import type { EntryOf } from '@wine-dark-sea/rules/core';
import { mendPassage } from '@wine-dark-sea/rules/features';
import { useEffect, useRef } from 'react';
import { t } from '../../platform/language';
import { focusAtEnd, ProseField } from '../../ui/fields';
import { Cancel } from '../../widgets/commands/Cancel';
import { CommandForm } from '../../widgets/commands/CommandButton';

type Props = {
  entry: EntryOf<'passage' | 'landfall'>;
  draft: { text: string };
  onChange(draft: { text: string } | null): void;
};

/** New words for one of the reader's own passages, typed where it stands. */
export default function Mending({ entry, draft, onChange }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) focusAtEnd(frame.current);
  }, []);
  return (
    <div ref={frame}>
      <CommandForm
        rule={mendPassage}
        args={{ entry: entry.id, text: draft.text }}
        drafts={[`mend:${entry.id}`]}
        submit={draft.text.trim() ? t('Mend it') : t('Withdraw it')}
        beside={<Cancel draft={draft} saved={entry} onClick={() => onChange(null)} />}
      >
        <ProseField
          label={t('Your passage (its earlier words will be erased)')}
          enterSends
          value={draft.text}
          onChange={(text) => onChange({ text })}
        />
      </CommandForm>
    </div>
  );
}
