import { commandLabel, takeBack } from '@wine-dark-sea/rules/features';
import { listed, t } from '../../platform/language';
import { useDrafts, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import { Glyph } from '../../ui/Glyph';
import { showToast } from '../../ui/Toast';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { draftsOfCommand } from '../unsent/unsent';
import { isTyped, picturesLostWith } from './losses';

const NOTHING = t(
  'You have nothing to take back. An act can be taken back until someone else acts, or dice are drawn or shown.',
);

const ELSEWHERE = t(
  'You did that in another tab or on another device, so what you typed into its form is erased for good.',
);

export function TakeBack() {
  const act = useTableStore(({ table, seat }) => (table.act.get('act')?.seat === seat ? table.act.get('act') : null));
  const lost = useTableStore(({ table }) => (act ? listed(picturesLostWith(act, table)) : ''));
  const sentHere = useDrafts((drafts) => Boolean(act && draftsOfCommand(act.act, drafts)));
  const face = <Glyph path="M8 4 3 9l5 5M3 9h9a5 5 0 0 1 0 10H9">{t('Take back')}</Glyph>;
  if (!act) return <Button blocked={NOTHING}>{face}</Button>;
  const deed = commandLabel(act.type);
  const warning = lost
    ? t(
        'That is your last act, since adding a picture is not one. Taking it back deletes {lost} for good. To be rid of a picture alone, open it and press Remove.',
        { lost },
      )
    : '';
  const erased = !sentHere && isTyped(act.type) ? ELSEWHERE : '';
  const confirm = {
    question: t('Take back {deed}?', { deed }),
    warning: `${warning} ${erased}`.trim(),
    yes: t('Take it back'),
  };
  return (
    <CommandButton
      rule={takeBack}
      args={{ act: act.act }}
      aria-label={t('Take back {deed}', { deed })}
      title={t('Take back {deed}', { deed })}
      confirm={confirm.warning ? confirm : null}
      onDone={() => showToast(t('You took back {deed}.', { deed }))}
    >
      {face}
    </CommandButton>
  );
}
