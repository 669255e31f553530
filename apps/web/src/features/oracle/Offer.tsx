import type { Plan, Spot } from '@wine-dark-sea/rules/core';
import { landBySign, preparedPlanOf, takeBySign } from '@wine-dark-sea/rules/features';
import { importWithRetry } from '../../platform/import-with-retry';
import { t } from '../../platform/language';
import { show, useRuleContext } from '../../session';
import { useDraft } from '../../session/drafts';
import { Button } from '../../ui/Button';
import { prefetched } from '../../ui/onDemand';
import { showToast } from '../../ui/Toast';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { UNKEPT } from './draft-keys';
import { dealSigns, Signs } from './Signs';

const Draft = prefetched(t('The island'), () => import('./Draft'));

function roll(): void {
  importWithRetry(() => import('./plan-draft')).then(
    ({ rollDraft }) => rollDraft(),
    () => showToast(t('The oracle could not be fetched. Check the connection, and try again.')),
  );
}

/** A player's next island: their draft if they have one, and otherwise three signs. With `lands`, they are the GM at sea. */
export default function Offer({ lands }: { lands?: boolean }) {
  const { table, actor } = useRuleContext();
  const [unkept] = useDraft<Plan | null>(UNKEPT, null);
  const [spot] = useDraft<Spot | null>('spot', null);
  if (unkept ?? preparedPlanOf(table, actor)) return <Draft lands={lands} />;
  return (
    <Signs named>
      {(source) => (
        <div className="folds">
          {source && lands && (
            <CommandButton rule={landBySign} args={{ source, ...(spot && { spot }) }} drafts={['spot']} look="gold">
              {t('Make landfall')}
            </CommandButton>
          )}
          {source && (
            <CommandButton rule={takeBySign} args={{ source }} look={lands ? 'quiet' : 'gold'}>
              {lands ? t('Read or change it first') : t('Take this one')}
            </CommandButton>
          )}
          {source && (
            <Button look="quiet" onClick={dealSigns}>
              {t('Three others')}
            </Button>
          )}
          <Button look={source ? 'quiet' : 'gold'} onClick={roll}>
            {t('Roll an island')}
          </Button>
          <Button look="quiet" onClick={() => show({ kind: 'islands' })}>
            {t('Your islands')}
          </Button>
        </div>
      )}
    </Signs>
  );
}
