import { type Conflict, isAlone, need, ROLES, type Role, seatsOf, THE_FATES } from '@wine-dark-sea/rules/core';
import { amend, checkRule, giveSide, leaveToFates, makeActive, voidConflict } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useDraft, useRuleContext } from '../../session';
import { Fold, TextField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { StakesFields } from './StakesFields';

export function GiveSides({ conflict, roles = ROLES }: { conflict: Conflict; roles?: readonly Role[] }) {
  const { table } = useRuleContext();
  const name = (role: Role) => need(table, 'character', conflict[role].character).name;
  const fates = roles.map((role) => (
    <CommandButton key={role} rule={leaveToFates} args={{ conflict: conflict.id, role }} look="chip" ifAllowed>
      {t('The Fates roll for {name}', { name: name(role) })}
    </CommandButton>
  ));
  const seats = roles.flatMap((role) =>
    seatsOf(table).map((seat) => (
      <CommandButton
        key={role + seat.id}
        rule={giveSide}
        args={{ conflict: conflict.id, role, seat: seat.id }}
        look="chip"
        ifAllowed
      >
        {t('{player} rolls for {name}', { player: seat.name, name: name(role) })}
      </CommandButton>
    )),
  );
  return [...seats, ...fates];
}

/** For the GM and the active side: everything about a conflict that can change before the roll, besides its dice. */
export function Terms({ conflict }: { conflict: Conflict }) {
  const ctx = useRuleContext();
  const { id, goal, stakes, resisting } = conflict;
  const key = `amend:${id}`;
  const [terms, setTerms] = useDraft(key, { goal, stakes });
  const reclaims = ROLES.map(
    (role) =>
      conflict[role].seat === THE_FATES &&
      !isAlone(ctx.table) && (
        <CommandButton key={role} rule={giveSide} args={{ conflict: id, role, seat: ctx.actor }} look="quiet" ifAllowed>
          {t('Take it back from the Fates')}
        </CommandButton>
      ),
  );
  if (checkRule(ctx, amend, { conflict: id, ...terms })) return reclaims;
  const { name } = need(ctx.table, 'character', resisting.character);
  return (
    <Fold title={t('Terms')}>
      <CommandForm rule={amend} args={{ conflict: id, ...terms }} drafts={[key]} submit={t('Change the terms')}>
        <TextField label={t('The goal')} value={terms.goal} onChange={(goal) => setTerms({ ...terms, goal })} />
        {!conflict.combat && (
          <StakesFields stakes={terms.stakes} whom={name} onChange={(stakes) => setTerms({ ...terms, stakes })} />
        )}
      </CommandForm>
      <div className="row">
        <CommandButton rule={makeActive} args={{ conflict: id, character: resisting.character }} look="chip" ifAllowed>
          {t('Make {name} the active side', { name })}
        </CommandButton>
        <GiveSides conflict={conflict} />
        <CommandButton rule={voidConflict} args={{ conflict: id }} look="danger" ifAllowed>
          {t('Call it off')}
        </CommandButton>
      </div>
    </Fold>
  );
}
