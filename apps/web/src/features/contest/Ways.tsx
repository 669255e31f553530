import { isGm, SYSTEM_IDS, type SystemId } from '@wine-dark-sea/rules/core';
import type { ReactNode } from 'react';
import { useDraft, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { SYSTEMS } from './systems';

/** Lets the GM pick another way to settle a conflict than the opposed roll, which is `children`. A system's form spends the draft `way`. */
export function Ways({ children }: { children: ReactNode }) {
  const ctx = useRuleContext();
  const [way, setWay] = useDraft<SystemId | null>('way', null);
  if (!isGm(ctx)) return children;
  const Begin = way && SYSTEMS[way].Begin;
  return (
    <>
      <fieldset className="row">
        <legend className="unseen">How it is settled</legend>
        {[null, ...SYSTEM_IDS].map((id) => (
          <Button key={id} look="chip" aria-pressed={id === way} onClick={() => setWay(id)}>
            {id ? SYSTEMS[id].name : 'Opposed roll'}
          </Button>
        ))}
      </fieldset>
      {Begin ? <Begin /> : children}
    </>
  );
}
