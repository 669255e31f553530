import type { TrialKind } from '@wine-dark-sea/rules/core';
import { poseTrial } from '@wine-dark-sea/rules/features';
import { closeOverlay } from '../../session';
import type { Look } from '../../ui/Button';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { commit } from '../../widgets/dice/contributions';

export function PoseTrial({ trial, declares, look }: { trial: TrialKind; declares: boolean; look: Look }) {
  return (
    <CommandButton
      rule={poseTrial}
      args={{ trial, declares }}
      lateArgs={declares ? commit : undefined}
      look={look}
      onDone={closeOverlay}
    >
      {declares ? `Declare the ${trial}` : 'Read out the set-up'}
    </CommandButton>
  );
}
