import type { SystemId } from '@wine-dark-sea/rules/core';
import { isGm, SYSTEM_IDS } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { compose, narrow, useDraft, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { useBoxWords } from '../../widgets/commands/story-box';
import { Step } from '../../widgets/stage/Step';
import { Declare } from '../conflict/Declare';
import { SYSTEMS } from './systems';

/** The step between a sentence and a conflict. The GM can pick another way to settle it. A system's form spends the draft `way`. */
export function Compose() {
  const ctx = useRuleContext();
  const [way, setWay] = useDraft<SystemId | null>('way', null);
  const { text } = useBoxWords();
  const Begin = way && isGm(ctx) && SYSTEMS[way].Begin;
  function leave(): void {
    setWay(null);
    compose(null);
  }
  return (
    <Step
      key={way}
      title={Begin ? SYSTEMS[way].name : narrow.matches ? undefined : text}
      prompt={
        Begin
          ? t('Say in the box what it is for, set it up, and begin.')
          : text
            ? t('Who resists?')
            : t('Type what is tried, then tap who resists.')
      }
      onLeave={leave}
    >
      {isGm(ctx) && (
        <fieldset className="row">
          <legend className="unseen">{t('How it is settled')}</legend>
          {[null, ...SYSTEM_IDS].map((id) => (
            <Button key={id} look="chip" aria-pressed={id === way} onClick={() => setWay(id)}>
              {id ? SYSTEMS[id].name : t('Opposed roll')}
            </Button>
          ))}
        </fieldset>
      )}
      {Begin ? <Begin /> : <Declare />}
    </Step>
  );
}
