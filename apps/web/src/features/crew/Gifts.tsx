import {
  checkRule,
  exampleEpithet,
  exampleMotivation,
  fitted,
  type Gift,
  giftsOwed,
  giveEpithet,
  giveMotivation,
} from '@wine-dark-sea/rules/features';
import { useDraft, useRuleContext } from '../../session';
import { TextField } from '../../ui/fields';
import { CommandForm } from '../../widgets/commands/CommandButton';
import { BLANK_EPITHET, EpithetFields, filledIn } from '../../widgets/crew/Epithet';
import { Suggest } from '../../widgets/crew/Suggest';

function ForTheTable({ gift }: { gift: Gift }) {
  const { table, actor } = useRuleContext();
  if (giftsOwed(table, gift, actor) > 0) return null;
  return <p className="muted small">He needs at least three. Agree on one more, or wait for more players.</p>;
}

export function GiveEpithet() {
  const ctx = useRuleContext();
  const [epithet, setEpithet] = useDraft('epithet', BLANK_EPITHET);
  if (checkRule(ctx, giveEpithet, { epithet })) return null;
  return (
    <CommandForm
      rule={giveEpithet}
      args={{ epithet: filledIn(ctx.table, epithet) }}
      drafts={['epithet']}
      submit="Give this epithet"
      beside={
        <Suggest example={exampleEpithet} over={epithet} onPick={(example) => setEpithet(fitted(ctx.table, example))}>
          Suggest an epithet
        </Suggest>
      }
    >
      <ForTheTable gift="epithets" />
      <EpithetFields name="Odysseus" example="honey-tongued" epithet={epithet} onChange={setEpithet} />
    </CommandForm>
  );
}

export function GiveMotivation() {
  const ctx = useRuleContext();
  const [words, setWords] = useDraft('motivation', '');
  if (checkRule(ctx, giveMotivation, { words })) return null;
  return (
    <CommandForm
      rule={giveMotivation}
      args={{ words }}
      drafts={['motivation']}
      submit="Give this motivation"
      beside={
        <Suggest example={exampleMotivation} over={words} onPick={setWords}>
          Suggest a motivation
        </Suggest>
      }
    >
      <ForTheTable gift="motivations" />
      <TextField label="Motivation" example="To see what lies behind the sunset" value={words} onChange={setWords} />
    </CommandForm>
  );
}
