import type { Seat } from '@wine-dark-sea/rules/core';
import { leaveSeat, renameSeat } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useDraft, useTableStore } from '../../session';
import { giveUpSeat } from '../../session/seat-cookie';
import { Button } from '../../ui/Button';
import { goTo } from '../../ui/back';
import { Fold, TextField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { showOwnSeatLink } from '../../widgets/seats/KeepSeat';

async function goHome(): Promise<void> {
  const { id: table, seat, secret: key } = useTableStore.getState();
  if (seat) await giveUpSeat({ table, seat, key });
  goTo('#/');
}

export function OwnSeat({ seat: { name } }: { seat: Seat }) {
  const [draft, setDraft] = useDraft('own-name', { name });
  return (
    <>
      <div className="row">
        <Button onClick={showOwnSeatLink}>{t('Your seat link')}</Button>
        <CommandButton
          rule={leaveSeat}
          args={{}}
          onDone={goHome}
          look="quiet"
          confirm={{
            question: t('Leave this table for good?'),
            warning: t(
              'Others take over your characters and roles, and your passages stay in the story. Your notes, your prepared island and your whispers are erased. To come back another day, just close the tab instead.',
            ),
            yes: t('Give up my seat'),
          }}
        >
          {t('Leave the table')}
        </CommandButton>
      </div>
      <Fold title={t('Change your name')}>
        <CommandForm rule={renameSeat} args={draft} drafts={['own-name']} submit={t('Rename')}>
          <TextField label={t('Your name')} value={draft.name} onChange={(name) => setDraft({ name })} />
        </CommandForm>
      </Fold>
    </>
  );
}
