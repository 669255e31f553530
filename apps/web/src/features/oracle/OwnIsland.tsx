import type { Spot } from '@wine-dark-sea/rules/core';
import { makeLandfall } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useDraft } from '../../session';
import { ProseField, TextField } from '../../ui/fields';
import { CommandForm } from '../../widgets/commands/CommandButton';
import { LooseEnds } from '../threads/LooseEnds';

/** Landfall without the oracle. */
export default function OwnIsland() {
  const [island, setIsland] = useDraft('landfall', { name: '', text: '' });
  const [spot] = useDraft<Spot | null>('spot', null);
  return (
    <CommandForm
      rule={makeLandfall}
      args={{ ...island, ...(spot && { spot }) }}
      drafts={['landfall', 'own-island', 'spot']}
      submit={t('Make landfall')}
      look="gold"
    >
      <TextField
        label={t('The island’s name')}
        example={t('Isle of the Bronze Bees')}
        value={island.name}
        onChange={(name) => setIsland({ ...island, name })}
      />
      <ProseField
        label={t('What the crew sees first (type it, or just say it)')}
        example={t('A sight, a sound, and one thing that is not as it should be.')}
        value={island.text}
        onChange={(text) => setIsland({ ...island, text })}
      />
      <LooseEnds />
    </CommandForm>
  );
}
